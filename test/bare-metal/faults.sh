#!/bin/bash
# A fault ends the run with a message and a status.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

cc -O1 -g "$HERE/programs/faults.c" -o faults.elf

# expect_fault ARGUMENT [FUNCTION]: with FUNCTION, the message gives an address inside it.
expect_fault() {
  expect_status 139 run --timeout 60 faults.elf "$1" >output 2>errors
  expect_equal "$(cat output)" before
  expect_match '^CPU fault: [a-z ]+( at pc 0x[0-9a-f]+)?$' errors
  [[ -z ${2-} ]] || expect_match "^$2$" <(ferry addr2line -fie faults.elf "$(grep -o '0x.*' errors)")
}

expect_fault trap trap
expect_fault store store
expect_fault jump
expect_fault recurse
# Cortex-M0 has no MPU, and flash at address 0.
[[ $TARGET == thumbv6m-* ]] || expect_fault null store
expect_status 134 run faults.elf abort
