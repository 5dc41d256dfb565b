# shellcheck shell=bash
# With the 64-bit ABIs, unwind tables give each saved FPU register one place, as GCC's do.
source "$(dirname "$0")/../lib.sh"

echo 'void call(void); double add(double a, double b) { call(); return a + b; }' >add.c
cc -O2 -funwind-tables -S add.c
# DWARF numbers the FPU's registers from 32.
saved=$(sed -En 's/^\s*sdc1\s+[$]f([0-9]+),.*/\1/p' add.s | sort | xargs)
described=$(awk '$1 == ".cfi_offset" && $2 + 0 >= 32 { print $2 - 32 }' add.s | sort | xargs)
expect_match '^[0-9]+ [0-9]+$' <<<"$saved"
expect_equal "$described" "$saved"
