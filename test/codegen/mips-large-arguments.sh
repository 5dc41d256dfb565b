#!/bin/bash
# ferry copies a large argument with memcpy and clang-22 word by word, into the same places.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"
source=$HERE/mips-large-arguments.c

# The compiler job that ferry plans, run by Debian's unpatched Clang.
clang() {
  cc -### "$@" 2>&1 | sed -n 's/^ "[^"]*" "-cc1"/-cc1/p' | xargs clang-22
}

cc -O1 -c "$HERE/check.c"
for compiler in cc clang; do
  "$compiler" -O1 -c "$source" -o "$compiler-callee.o"
  "$compiler" -O1 -DCALLER -c "$source" -o "$compiler-caller.o"
done
cc -O0 -DCALLER -c "$source" -o unoptimized-caller.o
for pair in cc:cc cc:clang clang:cc unoptimized:cc; do
  cc "${pair%:*}-caller.o" "${pair#*:}-callee.o" check.o -o program
  run program
done

echo 'struct S { char c[128 << 10]; }; void g(struct S); void f(struct S *s) { g(*s); }' >huge.c
cc -O2 -S huge.c
expect_match memcpy huge.s
