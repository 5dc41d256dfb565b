#!/usr/bin/env bash
# Firmware for a row is recognized as that row's.
# shellcheck source=test/inspect/inspect.sh
source "$(dirname "$0")/inspect.sh"

echo 'void reset(void) { for (;;) ; }' >reset.c
echo 'ENTRY(reset) SECTIONS { .text 0x8000000 : { *(.text*) } }' >board.ld
cc -O2 -nostdlib -T board.ld reset.c -o firmware
expect_fields firmware '[.kind, .target]' "[\"firmware\",\"$TARGET\"]"
