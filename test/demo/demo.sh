#!/usr/bin/env bash
# demo.sh FERRY FOLDER: compiles a sample for each back end into FOLDER, and runs the CPU ones.
set -euo pipefail
ferry=$1 out=$2
samples=$(dirname "$0")
mkdir -p "$out"

show() {
  echo "\$ $*"
  "$@"
}

for triple in aarch64-linux-musl armv7-linux-musleabihf mipsel-linux-muslsf; do
  show "$ferry" --target=$triple -O2 "$samples/hello.c" -o "$out/hello-$triple"
  show "$ferry" run "$out/hello-$triple"
done
show "$ferry" --target=amdgcn-amd-amdhsa -mcpu=gfx942 -O2 "$samples/saxpy.c" -o "$out/saxpy.hsaco"
