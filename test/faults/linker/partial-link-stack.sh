#!/bin/bash
# A partial link hands on a request for an executable stack, as GNU ld's does.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

# Prints the stack's flags in a program made of a partial link with these arguments.
stack_after() {
  ferry ld -r "$@" -o part.o 2>/dev/null
  ferry ld -e 0 part.o -o program 2>/dev/null
  readelf --wide --program-headers program | awk '$1 == "GNU_STACK" { print $7 }'
}

for target in aarch64-linux-musl armv7-linux-musleabihf mipsel-linux-musl; do
  ferry --target=$target -c -x assembler - -o asks.o <<<'.section .note.GNU-stack,"x",%progbits'
  ferry --target=$target -c -x assembler - -o plain.o <<<'.section .note.GNU-stack,"",%progbits'
  expect_equal "$(stack_after plain.o)" RW
  expect_equal "$(stack_after plain.o asks.o)" RWE
  expect_equal "$(stack_after -z noexecstack asks.o)" RWE
  expect_equal "$(stack_after -z execstack plain.o)" RWE
done
