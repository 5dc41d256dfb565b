#!/bin/bash
# A symbol's value can be stored in a byte or a halfword, if it fits.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >table.s <<'EOF'
        .data
        .globl  half, byte
half:   .short  large - 2
byte:   .byte   small + 1
EOF
cat >main.c <<'EOF'
extern unsigned short half;
extern unsigned char byte;
int main(void) { return half != 0xabcb || byte != 201; }
EOF
for TARGET in arm-linux-musleabi armeb-linux-musleabi; do
  cc main.c table.s -Wl,--defsym=large=0xabcd,--defsym=small=200 -o program
  ferry run ./program
  expect_error 'R_ARM_ABS8 out of range' \
    cc main.c table.s -Wl,--defsym=large=0,--defsym=small=255 -o program
done
