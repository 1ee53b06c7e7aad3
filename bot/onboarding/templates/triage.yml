name: buildmedic

on:
<% for event, actions in events.items() %>
  << event >>:
    types: [<< actions | join(", ") >>]
<% endfor %>

permissions: {}

jobs:
  triage:
    # Any edit, deletion or close where the bot may have commented, so that its quotes go when their source does.
    # Otherwise nothing that a bot wrote, and on pull requests and closed or locked issues only what may hold a
    # command: if you add `command_names` to the config, add each name here too.
    if: >-
      (
      github.event.action != 'opened' && github.event.action != 'created'
      && github.event.comment.user.type != 'Bot' && (github.event.comment || github.event.issue.comments > 0)
      )
      || github.event.action != 'closed' && github.event.action != 'deleted'
      && (github.event.comment.user.type || github.event.issue.user.type) != 'Bot'
      && (
      (!github.event.issue.pull_request && github.event.issue.state == 'open' && !github.event.issue.locked)
<% for word in command_words %>
      || contains(github.event.comment.body || github.event.issue.body, '<< word >>')
<% endfor %>
      )
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # Only for the logs of a linked run, and of a pull request's checks.
      contents: read # The config, and whether there is a tools/diagnose.py.
      issues: write
      pull-requests: write # Only for commands on pull requests.
    concurrency:
      group: buildmedic-${{ github.event.issue.number }}
      queue: max # Without this, a third run on an issue would cancel the second.
    steps:
<% include "use_action.yml" %>
        with:
          # Commands from before this time never run, and older issues get no comment unless somebody asks.
          since: "<< since.strftime("%Y-%m-%dT%H:%M:%SZ") >>"
