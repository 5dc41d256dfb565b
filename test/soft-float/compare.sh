#!/bin/bash
# compare.sh BLOCKS: the row computes what the host does, on edge values and on BLOCKS times 10,000
# seeded ones. The host has its FPU, libgcc and glibc, and so shares no routine with the row.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

flags=(-O1 -ffp-contract=off "-DBLOCKS=$1")
macros=$(cc -dM -E -x c /dev/null)
[[ $macros != *'__LDBL_MANT_DIG__ 113'* ]] || flags+=(-DHAS_QUAD)
[[ $macros != *__SIZEOF_INT128__* ]] || flags+=(-DHAS_INT128)

run_both() {
  clang-22 "${flags[@]}" "$@" "$HERE/operations.c" -lm -o on-host
  cc "${flags[@]}" "$@" "$HERE/operations.c" -lm -o on-row
  ./on-host >expected
  run --timeout 3000 ./on-row >actual
}

run_both
expect_match "^$1 double add " expected
diff expected actual >differences && exit

# Name the operations that differ, and show some wrong results of the first.
awk '$1 == "<" && !seen[$3, $4]++ { print $2, $3, $4 }' differences | tee wrong
read -r block name <wrong
run_both "-DSHOWN_BLOCK=$block" "-DSHOWN_OPERATION=\"$name\""
paste expected actual | awk -F '\t' '$1 != $2 && shown++ < 4 { print "host " $1 "\nrow  " $2 }'
fail "$TARGET differs from the host"
