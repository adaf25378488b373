# shellcheck shell=bash
# What package.sh and install.sh must agree on. Both call these from the root of the source.

release_tag() { sed -n '/^version = /{s/^version = "\(.*\)"$/v\1/p;q;}' Cargo.toml; }

archive_name() { echo "spec-refiner-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m).tar.gz"; }

# One digest of all that the Action's binary is built from.
source_digest() {
  find Cargo.toml Cargo.lock app-manifest.yml src -type f -print0 | LC_ALL=C sort -z | xargs -0 shasum -a 256 |
    shasum -a 256 | cut -d ' ' -f 1
}
