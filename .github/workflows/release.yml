name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  # Debian 12 builds the packages for both Linux and Windows. Its checks use bubblewrap and Wine.
  debian:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    container:
      image: debian:12
      options: --privileged --init
    strategy:
      matrix:
        include:
          - system: linux
            build: packaging/build --java
            verify: packaging/verify
          - system: windows
            build: packaging/windows
            verify: packaging/verify-windows
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.system == 'windows'
      - run: ${{ matrix.build }}
        env:
          WARREN_MAINTAINER: ${{ vars.WARREN_MAINTAINER }}
      - run: ${{ matrix.verify }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/

  try-on-windows:
    needs: debian
    runs-on: windows-2022
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
          path: dist
      - run: Start-Process -Wait (Get-Item dist/*-setup.exe) /S
      - shell: bash
        run: packaging/try "$LOCALAPPDATA/Programs/Warren/warren.com" java python

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/mac-tools
      - run: packaging/macos
      - run: packaging/verify-macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/

  attach:
    needs: [tests, debian, try-on-windows, macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: packaging/release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
