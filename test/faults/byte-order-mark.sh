#!/bin/bash
# Assembly, linker scripts and symbol lists with a BOM or CRLF give the same bytes as clean ones.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

mkdir clean
cat >clean/main.s <<'END'
.include "macros.inc"
# A comment.
        .text
        .globl first, second, hidden
        function first
        function second /* Another
                           comment. */
        function hidden
        .rept 2
        .ascii "text"
        .endr
END
cat >clean/macros.inc <<'END'
.macro function name
        .section .text.\name, "ax"
\name:  nop
.endm
END
cat >clean/preprocessed.S <<'END'
#define VALUE \
  42
.include "macros.inc"
        .data
        .long VALUE
END
cat >clean/script.ld <<'END'
SECTIONS {
  . = 0x20000; /* A comment. */
  INCLUDE text.ld
}
END
echo '.text : { *(.text .text.*) }' >clean/text.ld
echo 'INPUT(preprocessed.o)' >clean/inputs.ld
printf 'V1 {\n  # A comment.\n  global: first;\n  second;\n  local: *;\n};\n' >clean/versions.map
printf '{\n  first;\n};\n' >clean/dynamic.list
printf 'second\nfirst\n' >clean/order.txt

build() (
  cd "$1"
  expect_silent cc -c main.s preprocessed.S
  expect_silent ferry ld -shared main.o inputs.ld -T script.ld --version-script=versions.map \
    --dynamic-list=dynamic.list --symbol-ordering-file=order.txt -o library.so
)

# save_as FOLDER SED_SCRIPT
save_as() {
  cp -r clean "$1"
  sed -i "$2" "$1"/*
}
save_as bom '1s/^/\xef\xbb\xbf/'
save_as crlf 's/$/\r/'
save_as both '1s/^/\xef\xbb\xbf/; s/$/\r/'

build clean
for folder in bom crlf both; do
  build "$folder"
  cmp clean/main.o "$folder/main.o"
  cmp clean/library.so "$folder/library.so"
done
