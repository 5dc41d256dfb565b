#!/bin/bash
# ferry run bounds a run, and says what it needs.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

cc -O1 "$HERE/programs/faults.c" -o faults.elf
expect_status 124 run --timeout 0.5 faults.elf spin 2>errors
expect_match 'still running when its time was up' errors
expect_status 0 run --timeout 60 faults.elf nothing
for bad in 0 -1 soon nan; do
  expect_error "'--timeout' takes a number of seconds" run --timeout="$bad" faults.elf spin
done
expect_error 'laid out for mps2-an386, whose CPU is cortex-m4' ferry run --cpu cortex-m0 faults.elf
expect_error 'install the package qemu-system-arm' env PATH=/nonexistent "$FERRY" run faults.elf

# Ending ferry ends QEMU, which holds the other end of this pipe, and is no success.
mkfifo output
"$FERRY" run faults.elf spin >output &
exec 3<output
read -r -u 3
kill $!
expect_status 143 wait $!
timeout 60 cat <&3
