#!/bin/bash
# A branch that needs a thunk arrives where a near one does, and in the same state.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
TARGET=armv7-linux-musleabihf

# try CALLER_STATE BRANCH CALLEE_STATE SYMBOL_TYPE
try() {
  echo "$*"
  cat >branch.s <<EOF
        .syntax unified
        .$1
        .globl  _start
        .type   _start, %function
_start: ldr     lr, =leave
        $2
        .type   leave, %function
leave:  movs    r7, #1
        svc     #0

        .section .far, "ax", %progbits
        .$3
        .balign 4
        .globl  wrong, right
        .type   wrong, %$4
        .type   right, %$4
wrong:  movs    r0, #1
        bx      lr
        .org    8
right:  movs    r0, #0
        bx      lr
        udf     #0
        udf     #0
EOF
  for address in 0x180000 0x8000000; do
    cc -nostdlib -static branch.s -Wl,-Ttext=0x100000,--section-start=.far=$address -o program
    ferry run --timeout 20 ./program
  done
}

for caller in arm thumb; do
  for callee in arm thumb; do
    try $caller 'bl wrong + 8' $callee function
    try $caller 'b wrong + 8' $callee function
  done
  try $caller 'b right' $caller notype
  try $caller 'bl wrong + 8' $caller notype
done
try arm 'blx right' thumb notype
try thumb 'blx right' arm notype
