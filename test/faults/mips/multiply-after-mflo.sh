#!/bin/bash
# On MIPS II, two instructions separate a read of HI or LO from the next multiplication. QEMU does
# not have the hazard, so this reads the code.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

echo 'long long product(long long a, long long b) { return a * b; }' >product.c
ferry --target=mipsel-linux-gnu -march=mips2 -O2 -S product.c
code=$(awk '/^\t[a-z]/ { print $1 }' product.s | paste -sd' ')
[[ $code == *multu* && ! $code =~ mf(hi|lo)\ ([a-z]+\ )?mult ]] || fail "a hazard is left: $code"
