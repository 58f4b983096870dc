name: Native tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # In Debian the build takes its sources by the route that is tested.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git xz-utils
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: .cache
          key: native-${{ hashFiles('scripts/toolchain.sh', 'scripts/sources.sh') }}
      - run: ./build.sh test native
