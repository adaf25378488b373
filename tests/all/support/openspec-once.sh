#!/bin/sh
# Runs the real OpenSpec CLI once for each input, and repeats what it printed and did. Most tests validate the
# same sample, and starting the CLI would be most of their time. `real` and `runs` lie beside this script.
set -eu
# A test may give a PATH that holds only Node.
given_path=$PATH
PATH=$(command -p getconf PATH)
here=$(dirname "$(readlink -f "$0")")
[ "$1" != --version ] || cd "$here/empty"
scratch=$(dirname "$PWD")
run=$(mktemp -d "$here/runs/new.XXXXXX")
trap 'rm -rf "$run"' EXIT

{
  printf '%s\n' "$@"
  find . -type f | sort | while read -r file; do printf '\n== %s\n' "$file" && cat "$file"; done
} > "$run/input"
known="$here/runs/$(cksum < "$run/input" | tr ' ' -)"

if [ -e "$known/ready" ] && cmp -s "$run/input" "$known/input"; then
  find . -mindepth 1 -delete
  cp -R "$known/tree/." .
else
  status=0
  PATH=$given_path "$here/real" "$@" > "$run/stdout" 2> "$run/stderr" || status=$?
  echo "$status" > "$run/status"
  printf %s "$scratch" > "$run/scratch"
  cp -R . "$run/tree"
  # Of several that ran at once, one keeps its result. A run that was killed is not kept.
  if [ "$status" -le 1 ] && mkdir "$known" 2> /dev/null; then
    cp -R "$run/." "$known" && touch "$known/ready"
  fi
  known=$run
fi
moved="s|$(cat "$known/scratch")|$scratch|g"
sed "$moved" "$known/stdout"
sed "$moved" "$known/stderr" >&2
exit "$(cat "$known/status")"
