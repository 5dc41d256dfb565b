#!/bin/bash
# Firmware links with its code at addresses that GNU ld takes.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
TARGET=thumbv7em-none-eabihf

cat >main.c <<'END'
__attribute__((section(".fast"), noinline)) int fast(int x) { return x * 3; }
int value = 7;
void _start(void) { value = fast(value); }
END
cc -O2 -c main.c

segments() { readelf -lW "$1" | awk '$1 == "LOAD" { print $3 }' | xargs; }

cat >far.ld <<'END'
ENTRY(_start)
SECTIONS {
  .text 0x60000000 : { *(.text*) }
  .ARM.exidx : { *(.ARM.exidx*) }
  .fast 0x400 : AT(0x60010000) { *(.fast) }
  .data 0x20000000 : AT(0x60020000) { *(.data*) }
}
END
ferry ld -T far.ld main.o -o far
expect_equal "$(segments far)" '0x60000000 0x00000400 0x20000000'

for address in 0x00000000 0x00008000; do
  ferry ld -Ttext=$address main.o -o low
  segments low | expect_match "^$address"
  ferry objcopy -O binary low low.bin
  ferry objcopy -O binary -j .text low text.bin
  cmp --bytes="$(wc -c <text.bin)" text.bin low.bin
done
