#!/bin/bash
# A project in the style of STM32CubeMX builds unedited, and runs from each kind of image.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

cp -R "$HERE/firmware/." .
ferry setup arm-none-eabi tools
PATH=$PWD/tools/bin:$PATH make >log 2>errors
# The assembler remarks that the makefile's DWARF 2 suits its start-up file badly.
expect_no_match 'warning|error' <(sed /DWARF2/d errors)
expect_match 'ferry|clang' <(ferry readelf -p .comment build/logger.elf)
expect_match 'Reset_Handler' build/logger.map

expected='logger starts
64 samples, median 0.658, rms 1.878, crc fa2430bc
heap in RAM
logger stops'
expect_equal "$(ferry run --machine netduinoplus2 --timeout 60 build/logger.elf)" "$expected"
boot() { timeout 60 qemu-system-arm -M netduinoplus2 -display none -serial stdio -no-reboot "$@"; }
expect_equal "$(boot -kernel build/logger.bin)" "$expected"
for format in ihex:hex srec:srec; do
  arm-none-eabi-objcopy -I "${format%:*}" -O binary "build/logger.${format#*:}" copy.bin
  cmp copy.bin build/logger.bin
done

# The linker and ferry inspect agree with the image and with each other.
size=$(wc -c <build/logger.bin)
expect_match "FLASH: +($size B|$((size / 1024)) KB)" log
padding=$((size - $(ferry inspect build/logger.elf | awk '$1 == "flash" { print $2 }')))
((padding >= 0 && padding < 16)) || fail "ferry inspect leaves out $padding bytes of flash"
expect_match "^RAM +$(awk '$1 == "RAM:" { print $2 }' log) bytes" <(ferry inspect build/logger.elf)

sed -i 's/LENGTH = 1024K/LENGTH = 4K/' ./*.ld
rm build/logger.elf
PATH=$PWD/tools/bin:$PATH expect_status 2 make >log 2>errors
expect_match "will not fit in region 'FLASH'" errors
expect_absent build/logger.elf
