#!/bin/bash
# GNU ld's switches for its RWX and executable-stack warnings are accepted and change nothing.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

write_hello
cc -c hello.c
cc hello.o -o plain
ferry ld -r hello.o -o plain.o
for option in --{,no-}warn-rwx-segments --{,no-}warn-execstack --warn-execstack-objects \
  --no-error-{rwx-segments,execstack} -no-warn-rwx-segments; do
  expect_silent cc hello.o "-Wl,$option" -o hello
  cmp hello plain
  expect_silent ferry ld -r hello.o "$option" -o partial.o
  cmp partial.o plain.o
done
expect_equal "$(run ./hello)" hello

expect_error "unknown argument '--no-warn-rwx'" ferry ld --no-warn-rwx hello.o
expect_error "unknown argument '--error-rwx-segments'" ferry ld --error-rwx-segments hello.o
