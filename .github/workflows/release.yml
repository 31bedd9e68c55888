# Builds the packages for Linux, macOS and Windows. For a tag such as v1.2.0, it also drafts a release.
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
  licences:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: EmbarkStudios/cargo-deny-action@v2
        with:
          rust-version: "1.95.0"
          arguments: --locked
          command: check licenses

  linux:
    runs-on: ubuntu-24.04
    # A package needs a C library at least as new as the one that it was built with.
    container: debian:12
    steps:
      - run: apt-get -q update && apt-get -q install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with: { name: package-linux, path: dist, compression-level: 0, if-no-files-found: error }

  check-linux:
    needs: linux
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: package-linux, path: dist }
      - run: sudo scripts/check-package dist/hunch_*.deb
      - uses: actions/upload-artifact@v4
        if: always()
        with: { name: check-linux, path: dist/check }

  macos:
    runs-on: macos-15
    env:
      MACOSX_DEPLOYMENT_TARGET: "13.3"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: "25" }
      - run: brew install protobuf
      - run: scripts/package
      - run: rm dist/*.gguf
      - uses: actions/upload-artifact@v4
        with: { name: package-macos, path: dist, compression-level: 0, if-no-files-found: error }

  windows:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get -q update && apt-get -q install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: scripts/package --windows
      - run: scripts/check-windows dist/hunch-[0-9]*-setup.exe
      # Every system makes the same model, and the release takes Linux's.
      - run: rm dist/*.gguf
      - uses: actions/upload-artifact@v4
        with: { name: package-windows, path: dist, compression-level: 0, if-no-files-found: error }

  draft:
    if: github.ref_type == 'tag'
    needs: [licences, check-linux, macos, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: package-*, path: dist, merge-multiple: true }
      - working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hunch* *.gguf >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes hunch* *.gguf SHA256SUMS
