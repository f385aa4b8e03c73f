name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The other part, `.ci/run borrowed`, needs other people's data, which a clone does not have.
      - run: .ci/run standalone
      - name: See that the benchmark runs
        run: python benches/run.py --binary target/debug/trajrl --latency 0 --runs 1
      - name: See that the demo can be remade
        run: |
          python .ci/record_demo.py target/debug/trajrl
          cargo test --locked --test cli demo

  minimum-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Build with the oldest Rust that Cargo.toml allows
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" build --locked

  archive:
    needs: [test, minimum-rust]
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: trajrl-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo install --locked --profile dist --path . --root "$NAME" --no-track
      - name: Run the demo
        run: '"./$NAME/bin/trajrl" subnet analyze --deep --demo --table'
      - name: Pack the archive
        run: |
          cp -r README.md CHANGELOG.md LICENSE completions docs man "$NAME"
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - name: Build the wheel
        run: pipx run maturin build --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum trajrl-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft trajrl-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
