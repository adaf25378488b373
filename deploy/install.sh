#!/usr/bin/env bash
# For the Action: puts the binary that $REPOSITORY released from this very source into $1/bin.
# If there is none, it compiles when $BUILD is true, and otherwise fails.
set -euo pipefail
mkdir -p "$1/bin"
folder=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."
source deploy/release.sh

tag=$(release_tag) archive=$(archive_name)
# An action that is used by its path has no repository of its own.
release="$GITHUB_SERVER_URL/${REPOSITORY:-$GITHUB_REPOSITORY}/releases/download/$tag"

fail() {
  echo "::error title=spec-refiner::$1"
  exit 1
}

# Is false if the release has no file $1. Any other trouble ends the script.
download() {
  local status
  status=$(curl --silent --show-error --location --retry 3 --connect-timeout 20 --max-time 120 \
    --write-out '%{http_code}' --output "$folder/$1" "$release/$1") || status="no whole answer"
  case $status in
    200) return 0 ;;
    404) return 1 ;;
    *) fail "Could not download $release/$1 ($status). Run the job again." ;;
  esac
}

unpack_release() {
  for file in "$archive.sha256" "$archive"; do
    download "$file" || fail "The release $tag lacks $file."
  done
  cd "$folder"
  [ "$(shasum -a 256 "$archive")" = "$(cat "$archive.sha256")" ] ||
    fail "$archive does not match its checksum in the release $tag, so it was not run."
  tar -xzf "$archive" -C bin spec-refiner
}

# $1 says why no release will do.
build_or_fail() {
  [ "${BUILD:-}" = true ] ||
    fail "$1 Point 'uses' at a release's tag or commit, or set the input 'build: true' to compile in every job."
  echo "$1 Compiling."
  rustup toolchain install 1.95 --profile minimal
  cargo +1.95 install --locked --force --no-default-features --path . --root "$folder"
}

if ! download "$archive.source"; then
  build_or_fail "There is no public release of $archive at $release."
elif [ "$(cat "$folder/$archive.source")" != "$(source_digest)" ]; then
  build_or_fail "The release $tag was built from other source than this commit's."
else
  unpack_release
fi
"$folder/bin/spec-refiner" --version
