# Learns the repository's labels and earlier failures, and fills the cache that triage starts from.
# It stands alone because GitHub turns off a scheduled workflow, with all its triggers, after 60 quiet days.
name: buildmedic learning

on:
  # Twice a week, because GitHub drops a cache that goes unused for seven days.
  schedule:
    - cron: "56 3 * * 1,4"
  push:
    branches: ["**"]
    paths:
      - .github/workflows/buildmedic.yml
      - .github/workflows/buildmedic-learn.yml
      - .github/buildmedic.yml
      - .github/buildmedic.zip
  workflow_dispatch:

permissions: {}

jobs:
  learn:
    if: >-
      github.event_name == 'schedule'
      || (github.event.repository.has_issues && github.ref_name == github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      issues: read
      pull-requests: read
    concurrency:
      group: buildmedic-learn
    steps:
      - uses: actions/checkout@v6
        with:
          sparse-checkout: .github/buildmedic.zip
          sparse-checkout-cone-mode: false
          persist-credentials: false
      - run: unzip -q .github/buildmedic.zip -d .buildmedic
      - uses: ./.buildmedic/deploy/action
