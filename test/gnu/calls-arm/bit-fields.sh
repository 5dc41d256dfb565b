#!/bin/bash
# Bit fields are laid out as by GCC, under every mix of `aligned`, `packed` and `#pragma pack`.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

# Prints a variable that shows the size, the alignment and the place of each member of a structure.
# It is padded as the assembler for MIPS would pad its section.
structure() {
  echo "struct s$((++count)) { $1 char after; }; struct { int size, alignment; struct s$count s; }" \
    "__attribute__((aligned(16))) v$count =" \
    "{sizeof(struct s$count), _Alignof(struct s$count), {$2 .after = 1}};"
}

structures() {
  local count=0 limit type attribute before width
  for type in 1 2 8 16; do echo "typedef int __attribute__((aligned($type))) int$type;"; done
  for limit in '' 2; do
    echo "#pragma pack($limit)"
    for type in int 'long long' int{1,2,8,16}; do
      for attribute in '' packed 'aligned('{1,2,4,16}')' 'packed, aligned(2)'; do
        for before in '' 'char a : 3;' 'short a;' 'char a[9];'; do
          for width in 5 16 30; do
            structure "$before $type m : $width __attribute__(($attribute));" '.m = 1,'
          done
          structure "$before $type : 13 __attribute__(($attribute));" ''
        done
      done
    done
  done
}

# Prints each variable's name and bytes.
images() {
  ferry objdump --full-contents "$1" |
    awk '/^Contents of/ { name = $4; next } name ~ /^\.data\.v/ { print name, $0 }' | sort
}

structures >structures.c
for triple in aarch64-linux-gnu arm-linux-gnueabihf mipsel-linux-gnu; do
  "$triple-gcc" -Wno-packed-bitfield-compat -fdata-sections -c structures.c -o gcc.o
  ferry "--target=$triple" -w -fdata-sections -c structures.c -o ferry.o
  images gcc.o >gcc.txt
  expect_match '^\.data\.v1000:' gcc.txt
  diff <(images ferry.o) gcc.txt >differences || fail "$triple: $(head differences)"
done
