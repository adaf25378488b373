name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        # A binary needs the glibc that it was built on, so Linux is the oldest image that is not being retired.
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - run: |
          rustup toolchain install 1.95 --profile minimal
          cargo +1.95 build --release --locked
          bash deploy/package.sh "$GITHUB_REF_NAME" target/release binaries
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: binaries

  publish:
    needs: binary
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: binaries
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes binaries/*
      - name: Push the image
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME"
          docker build -f deploy/Dockerfile -t "$image" .
          docker login ghcr.io -u "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker push "$image"
