name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  # Named here so that a runner's newer tools change nothing. A checkout may use any later ones.
  RUSTUP_TOOLCHAIN: 1.95.0
  NODE_VERSION: 20.20.2
  # Ubuntu lets only a packaged browser start its sandbox.
  NINEFOLD_CHROMIUM: google-chrome

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ env.NODE_VERSION }}
          cache: npm
      - run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
          --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ninefold
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-rust-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/setup/*.js') }}
      # The runner has Chrome and Firefox; the script installs the rest and builds dist/.
      # A lint fails a pull request, but never holds up a deployment.
      - if: github.event_name == 'pull_request'
        run: bash .ci/run
      - if: github.event_name != 'pull_request'
        run: npm test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
