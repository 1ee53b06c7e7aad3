name: buildmedic

on:
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created, edited]

permissions: {}

jobs:
  triage:
    # Nothing that a bot wrote. On pull requests and on closed or locked issues, only what may hold a command:
    # if you add `command_names` to the config, add each name here too.
    if: >-
      (github.event.comment.user.type || github.event.issue.user.type) != 'Bot'
      && (
      (!github.event.issue.pull_request && github.event.issue.state == 'open' && !github.event.issue.locked)
      || contains(github.event.comment.body || github.event.issue.body, '/triage')
      || contains(github.event.comment.body || github.event.issue.body, '@buildmedic')
      || contains(github.event.comment.body || github.event.issue.body, '@github-actions')
      || contains(github.event.comment.body || github.event.issue.body, 'label-bot')
      )
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read # The config, and whether there is a tools/diagnose.py.
      issues: write
      pull-requests: write # Only for label commands on pull requests.
    concurrency:
      group: buildmedic-${{ github.event.issue.number }}
      queue: max # Without this, a third run on an issue would cancel the second.
    steps:
      - uses: actions/checkout@v6
        with:
          sparse-checkout: .github/buildmedic.zip
          sparse-checkout-cone-mode: false
          persist-credentials: false
      - run: unzip -q .github/buildmedic.zip -d .buildmedic
      - uses: ./.buildmedic/deploy/action
        with:
          # Commands from before this time never run, and older issues get no comment unless somebody asks.
          since: "2027-01-04T15:56:59Z"
