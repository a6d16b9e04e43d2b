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
    # Debian, as root, so that the script can install all three browsers.
    container:
      image: node:20-bookworm
      options: --ipc=host --init
    timeout-minutes: 45
    env:
      # Firefox refuses to run as root in a home folder that root does not own.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*' && bash .ci/run
