name: CI
on: [push, pull_request]

permissions:
  contents: read

env:
  # A newer clippy may have new warnings, and `verify` denies them.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: >
          rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --no-self-update --profile minimal
          --component clippy --component rustfmt --target wasm32-unknown-unknown
      - run: cargo xtask verify
      - if: github.ref_type == 'tag'
        run: cargo xtask dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
        with:
          name: dist-${{ matrix.os }}
          path: target/dist/*
      - if: github.ref_type == 'tag' && runner.os == 'Linux'
        run: cargo xtask playground --output target/page/index.html
      - if: github.ref_type == 'tag' && runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v4
        with:
          path: target/page

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: dist-*
          merge-multiple: true
      # A tag that was made on GitHub's page of releases has its release already.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" --clobber queentile-*

  page:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
