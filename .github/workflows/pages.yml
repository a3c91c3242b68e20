# Publishes the standalone copy on this repository's GitHub Pages. Run it from the Actions tab.
name: Publish the standalone copy

on:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - run: pip install -c constraints.txt .
      - run: seep static "$RUNNER_TEMP/seep"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/seep
      - id: deployment
        uses: actions/deploy-pages@v4
