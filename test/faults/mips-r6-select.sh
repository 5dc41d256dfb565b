#!/bin/bash
# On MIPS r6, a select's condition moves between register files and through the stack.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

compile() {
  ferry "$@" -fno-pic -mno-abicalls -G0 -mllvm -verify-machineinstrs -c "$HERE/mips-r6-select.c" \
    -o select.o
}

runs_right() {
  local qemu=$1 model=$2 level
  for level in -O0 -O1 -O2 -Os; do
    compile "${@:3}" "$level"
    ferry ld -e start select.o -o select
    "$qemu" -cpu "$model" ./select
  done
  llvm-objdump-22 -d select | expect_match 'sel\.d'
}

runs_right qemu-mipsel mips32r6-generic --target=mipsisa32r6el-linux-musl
runs_right qemu-mips mips32r6-generic --target=mips-linux-musl -march=mips32r6
runs_right qemu-mips64el I6400 --target=mips64el-linux-muslabi64 -march=mips64r6
