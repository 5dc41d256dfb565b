#!/bin/bash
# What projects for GCC and newlib ask of the library.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

gcc() { ferry --target=arm-none-eabi -mcpu=cortex-m4 -mfloat-abi=hard "$@"; }
script=$HERE/firmware/STM32F405RGTx_FLASH.ld
cat >print.c <<'END'
#include <stdio.h>
void SystemInit(void) { *(volatile int *)0xe000ed88 = 0xf << 20; }
int main(void) { printf("%lld %.1f\n", 1LL << 40, 2.5); }
END
firmware() { gcc print.c "$HERE/firmware/startup_stm32f405xx.s" "$@" -o print.elf; }

expect_silent gcc -Werror --specs=nano.specs -specs nosys.specs -c print.c
expect_silent gcc --specs=nano.specs --specs=nosys.specs print.o -o print.elf
expect_equal "$(run print.elf)" '1099511627776 *float*'
gcc --specs=nano.specs -u _printf_float print.o -o print.elf
expect_equal "$(run print.elf)" '1099511627776 2.5'
expect_error "cannot read the specs file 'other.specs'" gcc --specs=other.specs print.o
expect_error "'-shared' needs a loader" gcc -shared print.o

# However the script is named, nothing of QEMU's comes unasked.
echo "--script=\"$script\"" >flags
for flag in "-T$script" "-Wl,-T,$script" "-Wl,--script,$script" -Wl,@flags; do
  expect_error 'undefined symbol: _write' firmware "$flag"
done
firmware -T "$script" --specs=nosys.specs
expect_no_match 'bkpt|__host|__board' <(ferry objdump -d print.elf)
expect_error 'name its board with --machine' ferry run print.elf
firmware -T "$script" --specs=nosys.specs --specs=rdimon.specs
expect_equal "$(ferry run --machine netduinoplus2 print.elf)" '1099511627776 2.5'

# CMSIS's start-up files end by calling the library's _start.
sed '/bl __libc_init_array/,/bl exit/c bl _start' "$HERE/firmware/startup_stm32f405xx.s" >cmsis.s
gcc print.c cmsis.s -T "$script" --specs=rdimon.specs -o print.elf
expect_equal "$(ferry run --machine netduinoplus2 print.elf)" '1099511627776 2.5'

# A program's own atomic routine replaces that one alone.
cat >atomic.c <<'END'
unsigned add(volatile void *object, unsigned value, int order) __asm__("__atomic_fetch_add_4");
unsigned add(volatile void *object, unsigned value, int order) { return 40; }
int count = 2;
int main(void) { return __atomic_fetch_add(&count, 1, 5) + __atomic_fetch_sub(&count, 1, 5); }
END
ferry --target=arm-none-eabi -mcpu=cortex-m0 -Wno-atomic-alignment atomic.c -o atomic.elf
expect_status 42 ferry run atomic.elf
