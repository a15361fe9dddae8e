name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    steps:
      # Without git, the checkout is no repository, and the linters find no files.
      - run: apt-get update && apt-get install -y ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - name: Gather the packages
        run: |
          cmake --build build --target package
          mkdir packages
          cp build/*.deb build/*.tar.gz build-windows/*.zip packages/
          cd build-web/site
          zip -qr ../../packages/cinderhold-web.zip .
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages/

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages/
      - name: Attach the packages to the tag
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
