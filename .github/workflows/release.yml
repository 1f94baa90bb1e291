# A tag such as v1.0 drafts a release with the web page and the three desktop downloads.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - run: scripts/web
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/web/nimscope.html
          if-no-files-found: error

  desktop:
    needs: page
    strategy:
      matrix:
        include:
          # The oldest at hand, since the program then needs that system's C library or a later one.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc }
          - { runner: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: target/web
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update --target "$TARGET" && rustup default 1.95
      - run: cargo build --release --locked --target "$TARGET"
      - name: Check that the program runs
        run: |
          "target/$TARGET/release/nimscope" solve nim 7 --json | grep '"outcome":"win"'
      - run: scripts/download "$TARGET" "target/$TARGET/release"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            target/downloads/*.zip
            target/downloads/*.tar.gz
          if-no-files-found: error

  release:
    needs: desktop
    if: startsWith(github.ref, 'refs/tags/')
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes nimscope*
        env:
          GH_TOKEN: ${{ github.token }}
