#!/bin/bash
# A program with no linker script runs on the row's oldest CPU, unoptimized and under LTO.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

for flags in -O0 "-Os -flto"; do
  # shellcheck disable=SC2086
  expect_silent cc $flags "$HERE/programs/library.c" -lm -o program.elf
  expect_status 42 run program.elf >output 2>&1
  diff output "$HERE/programs/library.expected"
done

# The board is named in a note, which survives stripping.
ferry strip program.elf
expect_status 42 ferry run program.elf >output
diff output "$HERE/programs/library.expected"

cc -O2 -Wno-atomic-alignment "$HERE/programs/atomics.c" -o atomics.elf
expect_silent run atomics.elf
