name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          # The oldest Python that is supported, and the one that the packages carry.
          python-version: ${{ runner.os == 'Linux' && '3.11' || '3.13' }}
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: python installer/start.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        # A bundle needs a system as new as its builder's, so the versions are named.
        # macos-15 is for Apple silicon. GitHub offers macos-15-intel until August 2027.
        os: [ubuntu-24.04, windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the libraries that Qt needs on a desktop
        if: runner.os == 'Linux'
        run: QT_QPA_PLATFORM=xcb python installer/start.py --help
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python installer/build.py
      - uses: actions/upload-artifact@v7
        with:
          name: hexfront-${{ runner.os }}-${{ runner.arch }}
          path: dist/*
          if-no-files-found: error
