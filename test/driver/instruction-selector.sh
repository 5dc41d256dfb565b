# shellcheck shell=bash
# Unoptimized code goes through the quicker selector, unless the user asks for the other.
source "$(dirname "$0")/../lib.sh"

echo 'int next(int n) { return n + 1; }' >next.c
list_passes() { cc "$@" -mllvm -debug-pass=Structure -c next.c 2>passes; }

for flags in "" "-O2 -O0"; do
  # shellcheck disable=SC2086 # Several flags, or none.
  list_passes $flags
  expect_match 'AArch64 Instruction Selection' passes
  expect_no_match IRTranslator passes
done
list_passes -fglobal-isel
expect_match IRTranslator passes
