name: Long tests

on:
  schedule:
    - cron: "23 3 * * 1"
  workflow_dispatch:
    inputs:
      seed:
        description: The seed of a property run to repeat. Left empty, a new one is drawn.
        required: false

permissions:
  contents: read

jobs:
  properties:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run test:long -- ${SEED:+"$SEED"}
        env:
          SEED: ${{ inputs.seed }}

  # Catches a test that depends on the version but lacks the @both tag, or that only passes with the usual dice.
  both-versions:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run test:browser -- --project v13
        env:
          BLESSURES_BOTH: "1"
          BLESSURES_SEED: ${{ github.run_number }}
