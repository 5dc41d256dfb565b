#!/bin/bash
# The fix for Cortex-A53's erratum 843419 leaves the emitted relocations and the symbols alone.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
TARGET=aarch64-linux-musl

cat >code.s <<'EOF'
        .section .text.first, "ax"
        .globl  _start
_start: nop
.Lhere: ret
        .section .text.second, "ax"
        ret
        .data
        .quad   .Lhere
EOF
cc -c code.s
ferry ld code.o --emit-relocs -o plain
ferry ld code.o --emit-relocs --fix-cortex-a53-843419 -o fixed
for program in plain fixed; do
  ferry readelf --relocs $program | awk '/R_AARCH64/ { print $1, $4, $NF }' >$program.txt
done
expect_match . plain.txt
diff plain.txt fixed.txt
diff <(ferry nm plain) <(ferry nm fixed)
