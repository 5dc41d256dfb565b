#!/bin/bash
# arm-none-eabi with a core's flags links that core's libraries, and runs on its board.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

# check ROW CPU FLAG...
check() {
  echo "${*:3}"
  expect_equal "$(ferry --target=arm-none-eabi "${@:3}" -dumpmachine)" "$1"
  expect_silent ferry --target=arm-none-eabi "${@:3}" -O2 "$HERE/programs/library.c" -o program.elf
  expect_status 42 ferry run --cpu "$2" program.elf >output 2>&1
  diff output "$HERE/programs/library.expected"
}

check thumbv6m-none-eabi cortex-m0 -mcpu=cortex-m0plus
check thumbv6m-none-eabi cortex-m0 -mcpu=cortex-m1
check thumbv7m-none-eabi cortex-m3 -mcpu=cortex-m3 -mthumb
check thumbv7em-none-eabi cortex-m4 -mcpu=cortex-m4
check thumbv7em-none-eabi cortex-m4 -mcpu=cortex-m4 -mfloat-abi=softfp -mfpu=fpv4-sp-d16
check thumbv7em-none-eabihf cortex-m4 -march=armv7e-m+fp -mfloat-abi=hard
check thumbv7em-none-eabihf cortex-m7 -mcpu=cortex-m7 -mfloat-abi=hard -mfpu=fpv5-d16
check thumbv6m-none-eabi cortex-m33 -mcpu=cortex-m23
check thumbv8m.main-none-eabi cortex-m33 -mcpu=cortex-m33+nodsp+nofp
check thumbv8m.main-none-eabihf cortex-m33 -mcpu=cortex-m33 -mfloat-abi=hard -mfpu=fpv5-sp-d16
check thumbv7em-none-eabihf cortex-m33 -mcpu=cortex-m33 -mfloat-abi=hard -mfpu=fpv4-sp-d16
check thumbv8m.main-none-eabihf cortex-m33 -mcpu=cortex-m35p -mfloat-abi=hard
check thumbv8m.main-none-eabi cortex-m55 -mcpu=cortex-m55
check thumbv8m.main-none-eabihf cortex-m55 -mcpu=cortex-m55 -mfloat-abi=hard
check armv7a-none-eabihf cortex-a15 -mcpu=cortex-a15 -mfloat-abi=hard

# No libraries use only what these cores have.
write_hello
while read -ra flags; do
  expect_error "no libraries fit|FPU|float-abi" ferry "${flags[@]}" hello.c -o hello.elf
  expect_absent hello.elf
done <<'END'
--target=arm-none-eabi -mcpu=cortex-m0 -mfloat-abi=hard
--target=arm-none-eabi -mcpu=cortex-m3 -mfloat-abi=hard -mfpu=fpv4-sp-d16
--target=arm-none-eabi -mcpu=cortex-m4+nofp -mfloat-abi=hard
--target=arm-none-eabi -mcpu=cortex-m55+nofp -mfloat-abi=hard
--target=arm-none-eabi -mcpu=arm7tdmi
--target=arm-none-eabi -mcpu=cortex-m4 -mbig-endian
--target=thumbv7m-none-eabi -mfloat-abi=hard
--target=thumbv7em-none-eabihf -mcpu=cortex-m3
END

# Enums are as wide as arm-none-eabi-gcc makes them.
ferry --target=arm-none-eabi -fsyntax-only -x c - <<<'enum E { A }; _Static_assert(sizeof(enum E) == 1);'
