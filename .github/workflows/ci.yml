name: CI

on:
  push:
  workflow_dispatch:
    inputs:
      pages:
        description: Put the app on GitHub Pages
        type: boolean
      release:
        description: Release the wheel and both Windows zips
        type: boolean

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    # The rigs expect Debian 12's Wine, Orca and Chromium.
    container:
      image: node:22-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/run

  app:
    if: inputs.pages && github.triggering_actor == github.repository_owner
    needs: tests
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: ./run package --web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  pages:
    needs: app
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: inputs.release && github.triggering_actor == github.repository_owner
    needs: tests
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: ./run package --wheel
      - run: ./run package --python-org
      - run: ./run package --python-org --piper
      # The GPL wants the way to the source to be beside the download.
      - run: |
          wheel=$(echo dist/swipsheep-*.whl)
          version=${wheel#*-}
          gh release create "v${version%%-*}" "$wheel" dist/SwipSheep-windows*.zip \
            --target "$GITHUB_SHA" --notes-file .ci/licences/windows/Sources.txt
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
