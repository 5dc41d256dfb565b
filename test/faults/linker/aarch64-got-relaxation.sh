#!/bin/bash
# A load from the GOT stays a load if a branch from another adrp can reach it. Loads of other
# symbols are still relaxed.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
TARGET=aarch64-linux-musl

cat >address.S <<'EOF'
        .globl  shared_address, other_address
shared_address:
        cbz     w0, .Lnear
        adrp    x1, :got:shared
        SECOND_USE
        b       .Lload
.Lnear: adrp    x1, :got:shared
.Lload: ldr     x1, [x1, :got_lo12:shared]
        mov     x0, x1
        ret
other_address:
        adrp    x0, :got:other
        ldr     x0, [x0, :got_lo12:other]
        ret
EOF
cat >main.c <<'EOF'
// Out of the reach of adr, which would not depend on the adrp.
char padding[4 << 20], shared, other;
char *shared_address(int far), *other_address(void);
int main(void) {
  return shared_address(0) != &shared || shared_address(1) != &shared || other_address() != &other;
}
EOF

for use in 'ldr x2, [x1, :got_lo12:shared]' 'nop; ldr x2, [x1, :got_lo12:shared]' nop; do
  cc -O2 -fno-common "-DSECOND_USE=$use" main.c address.S -o program
  ferry run ./program
  ferry objdump --disassemble-symbols=other_address program >listing
  expect_no_match ldr listing
done
