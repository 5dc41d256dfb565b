#!/usr/bin/env bash
# readers.sh MUTATE: makes a small file of each kind that ferry reads, and has MUTATE damage them.
# ROUNDS=1000000 makes a long run of it.
# shellcheck source=test/inspect/inspect.sh
source "$(dirname "$0")/../inspect/inspect.sh"

echo 'float square(float x) { return x * x; }' >square.c
freestanding armv7-linux-musleabihf -c square.c -o arm-object
with_glibc armeb-linux-musleabi arm-program
with_glibc mips64el-linux-muslabi64 mips-program

echo 'kernel void k(global int *x, local int *y, int z) { *x = *y + z; }' >k.cl
gpu() { freestanding amdgcn-amd-amdhsa -nogpulib -cl-no-stdinc k.cl "$@"; }
gpu -mcpu=gfx942 -o code-object
gpu --offload-arch=gfx90a:xnack+,gfx1100 -o bundle

# Finding leaks takes ptrace, which containers often forbid, and ferry exits without freeing anyway.
ASAN_OPTIONS=detect_leaks=0 "$1" "${ROUNDS:-2000}" arm-object arm-program mips-program code-object bundle
