#!/usr/bin/env bash
# check-release.sh BUILD DIST: the packaging tests, and complete.sh, on the release in DIST.
set -euo pipefail
for name in archive chroot deb notices remove-target complete; do
  echo "$name"
  FERRY=$1/stage/bin/ferry bash "$(dirname "$0")/$name.sh" "$1" "$2"
done
