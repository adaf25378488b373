#!/usr/bin/env bash
# For the Action: puts the released binary of $REPOSITORY at $REF into the folder $1, or fails.
set -euo pipefail
folder=$1

# A branch or a commit has no release.
[[ "${REF:-}" =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]
archive="spec-refiner-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m).tar.gz"
mkdir -p "$folder"
cd "$folder"
for file in "$archive" "$archive.sha256"; do
  curl --fail --silent --show-error --location --retry 2 --output "$file" "$GITHUB_SERVER_URL/$REPOSITORY/releases/download/$REF/$file"
done
shasum -a 256 --check "$archive.sha256"
tar -xzf "$archive" spec-refiner
./spec-refiner --version
