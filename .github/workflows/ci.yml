name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "16 0 * * 1"
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the app to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "20.19"
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
      - name: Keep the screenshots of failed tests
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

  slow:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
          cache: npm
      - run: npm run test:slow

  # Pages has to be switched on first, so publishing is by request: see docs/development.md.
  publish:
    if: inputs.publish || (github.event_name == 'push' && vars.PUBLISH_PAGES == 'true')
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
          cache: npm
      - run: npm run build -- app
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/app
      - id: deploy
        uses: actions/deploy-pages@v4
