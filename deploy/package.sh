#!/usr/bin/env bash
# Makes this platform's files for the release $1, from the binary in the folder $2, in the folder $3.
set -euo pipefail
mkdir -p "$3"
tag=$1 built=$(cd "$2" && pwd) folder=$(cd "$3" && pwd)
cd "$(dirname "$0")/.."
source deploy/release.sh

if [ "$tag" != "$(release_tag)" ]; then
  echo "The tag is $tag, but the Action will look for $(release_tag), the version in Cargo.toml." >&2
  exit 1
fi
archive=$(archive_name)
tar -cf - LICENSE -C "$built" spec-refiner | gzip "-${GZIP_LEVEL:-9}" > "$folder/$archive"
source_digest > "$folder/$archive.source"
cd "$folder"
shasum -a 256 "$archive" > "$archive.sha256"
