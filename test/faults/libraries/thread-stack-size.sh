#!/bin/bash
# A thread on musl gets 1 MiB of stack, or what the program asks for, be that more or less.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

build() { cc -O1 "$HERE/thread-stack-size/report.c" "$@" -o program; }
# expect_stack KIB [ARGUMENT...]
expect_stack() { expect_equal "$(ferry run ./program "${@:2}")" "$1"; }
size_in_header() { ferry readelf --program-headers "$1" | awk '$1 == "GNU_STACK" { print $6 }'; }

for TARGET in $MAIN_TARGETS; do
  for linkage in -static -pie; do
    build $linkage
    expect_stack 1024
    expect_stack 32 attribute 32
    expect_stack 256 default 256
    # This is all that a device's own musl goes by.
    expect_equal $(($(size_in_header program))) $((1024 * 1024))

    for kib in 64 4096; do
      build $linkage -Wl,-z,stack-size=$((kib * 1024))
      expect_stack $kib
    done
    build $linkage -Wl,-z,nognustack
    expect_stack 1024
  done
done

# A library changes the size only if it asks for more.
# expect_with_library PROGRAM_KIB EXPECTED_KIB [LIBRARY_FLAG]
expect_with_library() {
  cc -shared -xc /dev/null "${@:3}" -o library.so
  build "$PWD/library.so" -Wl,-z,stack-size=$(($1 * 1024))
  expect_stack "$2"
}
expect_with_library 64 64
expect_with_library 64 512 -Wl,-z,stack-size=$((512 * 1024))
expect_with_library 0 1024 -Wl,-z,stack-size=$((512 * 1024))
