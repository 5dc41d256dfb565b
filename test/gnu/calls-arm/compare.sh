#!/bin/bash
# compare.sh ROW [FLAG...]: ferry's code and GCC's agree on the types of types.h, in C and C++.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
row=$1
flags=("${@:2}" -w -Wno-psabi -fno-exceptions)
gcc=(aarch64-linux-gnu-gcc)
[[ $row == aarch64* ]] || gcc=(arm-linux-gnueabihf-gcc -mfp16-format=ieee)

cat >main.c <<'END'
void ferryCheckAll(void), gccCheckAll(void);
int main(void) { ferryCheckAll(), gccCheckAll(); }
END
for language in c c++; do
  "${gcc[@]}" "${flags[@]}" -DSIDE=gcc -DOTHER=ferry -c -x $language "$HERE/calls.c" -o gcc.o
  ferry "--target=$row" "${flags[@]}" -O1 -DSIDE=ferry -DOTHER=gcc main.c gcc.o \
    -x $language "$HERE/calls.c" -o program
  expect_silent ferry run --timeout 60 ./program
done
