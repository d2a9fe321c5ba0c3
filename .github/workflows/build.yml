name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    # A bundle runs only where the C library is at least as new as where it was built.
    runs-on: ubuntu-22.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Test, check, build and try the bundle and the wheel
        run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: tablekeep-linux
          path: dist/tablekeep-*.tar.gz
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: windows
            runner: windows-latest
            program: dist/Tablekeep/tablekeep-console.exe
          - system: macos
            runner: macos-latest
            program: dist/Tablekeep/Tablekeep.app/Contents/MacOS/tablekeep
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build the bundle
        run: python packaging/run.py bundle
      - name: Export a sheet with it
        run: |
          ${{ matrix.program }} export tests/samples/darren.yaml -o darren.pdf
          test -s darren.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: tablekeep-${{ matrix.system }}
          path: dist/tablekeep-*
          if-no-files-found: error
      - name: Test the rules
        run: python packaging/run.py test -q tests/rules
