name: Test
on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-latest
    env:
      # Anything that npm can install: put the git URL or the tarball that you installed the console from.
      RGAME_CONSOLE: rgame-console@__VERSION__
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm install --global --ignore-scripts "$RGAME_CONSOLE"
      - run: rgame-cart lint
      - run: rgame-cart test --monkey 10
      - run: rgame-cart build
