# Untried: it has not run on GitHub yet.
name: Release
on:
  release:
    types: [published]
permissions:
  contents: write
jobs:
  zip:
    runs-on: ubuntu-latest
    env:
      TAG: ${{ github.event.release.tag_name }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      # HACS installs the tagged folder itself, so the version must be in git.
      - run: test "$(jq -r .version custom_components/llm_bench/manifest.json)" = "${TAG#v}"
      - run: scripts/package llm_bench.zip
      - run: gh release upload "$TAG" llm_bench.zip
