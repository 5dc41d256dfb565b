#!/bin/bash
# Each script in layout/ gives the sections, symbols and flat image that GNU ld gives.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

arm-none-eabi-as "$HERE/layout/sections.s" -o sections.o

# Name, size, address and kind of each allocated section, and the load address of those with contents.
describe() {
  arm-none-eabi-objdump -hw "$1" |
    awk '/ALLOC/ { print $2, $3, $4, /CONTENTS/ ? $5 (/READONLY/ ? " read-only" : "") : "empty" }' | sort
  arm-none-eabi-nm "$1" | awk '/mark_/ { print $3, $1 }'
}

for script in "$HERE"/layout/*.ld; do
  echo "${script##*/}"
  arm-none-eabi-ld --no-warn-rwx-segments -T "$script" sections.o -o gnu.elf
  expect_silent ferry ld -T "$script" sections.o -o ours.elf
  diff <(describe gnu.elf) <(describe ours.elf)
  arm-none-eabi-objcopy -O binary gnu.elf gnu.bin
  ferry objcopy -O binary ours.elf ours.bin
  cmp gnu.bin ours.bin
  (($(wc -c <ours.bin) < 64)) || fail "the image has $(wc -c <ours.bin) bytes"
done

echo 'top = ORIGIN(ROM); MEMORY { RAM : ORIGIN = 0, LENGTH = 1K }' >unknown.ld
expect_error 'unknown.ld:1: memory region not defined: ROM' ferry ld -T unknown.ld sections.o -o bad
echo 'MEMORY { A : ORIGIN = ORIGIN(B), LENGTH = 1K  B : ORIGIN = ORIGIN(A), LENGTH = 1K }' >cycle.ld
expect_error 'memory region depends on itself: B' ferry ld -T cycle.ld sections.o -o bad
expect_absent bad
