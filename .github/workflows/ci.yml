name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, as root, so that the script can install the browsers.
    container:
      image: node:20-bookworm
      options: --ipc=host --init
    timeout-minutes: 45
    env:
      # Firefox refuses to run as root in a home folder that root does not own.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      # For Firefox 115, which comes from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*' && bash .ci/run
