#!/usr/bin/env bash
# uninstall.sh TREE STAMP...: removes the stamps, the files that they list and the folders that this
# leaves empty.
set -euo pipefail
mkdir -p "$1"
cd "$1"
shift

files() { tail --quiet --lines=+2 "$@"; }

files "$@" | xargs -rd '\n' rm -f --
# The lock keeps another recipe from losing a folder that it is about to fill.
files "$@" | sed -n 's|/[^/]*$||p' | sort -ru |
  flock . xargs -rd '\n' rmdir --parents --ignore-fail-on-non-empty 2>/dev/null || true
rm "$@"
