#!/usr/bin/env bash
# demo.sh FERRY FOLDER TRIPLE...: compiles a sample for each TRIPLE and for a GPU into FOLDER, and
# runs the former.
set -euo pipefail
ferry=$1 out=$2
samples=$(dirname "$0")
mkdir -p "$out"

show() {
  echo "\$ $*"
  "$@"
}

for triple in "${@:3}"; do
  show "$ferry" --target="$triple" -O2 "$samples/hello.c" -o "$out/hello-$triple"
  show "$ferry" run "$out/hello-$triple"
done
show "$ferry" --target=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 "$samples/saxpy.c" -o "$out/saxpy.hsaco"
