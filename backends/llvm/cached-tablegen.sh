#!/usr/bin/env bash
# cached-tablegen.sh CACHE_FOLDER OUTPUT COMMAND...
# TableGen takes up to a minute for one header, which depends on nothing but LLVM's sources. Some
# actions write several files beside OUTPUT, so a whole folder is kept.
set -euo pipefail
cached=$1
mkdir -p "$(dirname "$cached")"
exec {lock}>"$cached.lock"
flock "$lock"
if [[ ! -d $cached ]]; then
  mkdir -p "$cached.partial"
  "${@:3}" -o "$cached.partial/$(basename "$2")"
  mv "$cached.partial" "$cached"
fi
cp "$cached"/* "$(dirname "$2")"
