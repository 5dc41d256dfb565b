#!/bin/bash
# The object that LTO makes describes the ABI that its sources were compiled for.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

echo 'extern int data; int from_assembly(void); int __start(void) { return from_assembly() + data; }' \
  >code.c
echo 'int data = 1;' >data.c
cat >assembly.s <<'END'
        .globl from_assembly
from_assembly:
        jr $ra
END

# Prints what a program says of its ABI. `ferry ld` sees no compiler flag.
link_and_describe() {
  ferry --target=mipsel-linux-musl -O2 -fno-pic "$@" -c code.c data.c
  ferry ld --fatal-warnings -u data code.o data.o assembly.o -o program
  llvm-readelf-22 -h -A program | grep -E 'Flags:|^ISA|^FP ABI|^CPR1|^ASEs'
}

for flags in -mno-abicalls -msoft-float '-msoft-float -mno-abicalls -march=mips32' -mnan=2008 \
  -mfp64 -mfpxx -march=mips32r6; do
  read -ra flags <<<"$flags"
  ferry --target=mipsel-linux-musl -fno-pic "${flags[@]}" -c assembly.s
  link_and_describe "${flags[@]}" >expected
  for lto in -flto -flto=thin; do
    link_and_describe "${flags[@]}" "$lto" >actual
    diff expected actual
  done
done

expect_silent ferry --target=mipsel-linux-musl -flto -mno-abicalls -fno-pic -nostdlib \
  -Wl,--fatal-warnings code.c data.c assembly.s -o program

ferry --target=mipsel-linux-musl -flto -c code.c
ferry --target=mipsel-linux-muslsf -flto -c data.c
expect_error soft-float ferry ld code.o data.o assembly.o -o mixed
expect_absent mixed
