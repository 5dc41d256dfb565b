#!/bin/bash
# A direct call links at any address if it stays in its region, and is an error if it leaves it.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >calls.c <<'END'
volatile int calls;
__attribute__((noinline, section(".other"))) void callee(void) { ++calls; }
void __start(void) { callee(), ++calls; }
END
link() {
  ferry --target=mipsel-none-elf -O2 -nostdlib calls.c -Wl,-Ttext=0x80100000 \
    -Wl,--section-start=.other="$1" "${@:2}" -o firmware
}

link 0x8ff00000
expect_error 'cannot reach callee.* 256 MiB' link 0x9fc00000
link 0x9fc00000 -mlong-calls
link 0x87f00000 -mmicromips
expect_error 'cannot reach callee.* 128 MiB' link 0x88000000 -mmicromips
