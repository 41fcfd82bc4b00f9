name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag is the version
        run: |
          version="$(node tools/cli.mjs --version)"
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
      - run: .ci/run
      # Each release downloads its own zip, but all share one manifest address: Foundry asks there for updates.
      - name: Write the zip and the manifest
        run: |
          releases="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
          npm run release -- \
            --base-url "$releases/download/$GITHUB_REF_NAME" \
            --manifest-url "$releases/latest/download/system.json"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/legend-and-edge.zip release/system.json --verify-tag --generate-notes
