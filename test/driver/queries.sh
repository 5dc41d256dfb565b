#!/usr/bin/env bash
# What build systems ask names what is really used.
source "$(dirname "$0")/../lib.sh"

write_hello
cc -v hello.c -Wl,--trace >linked 2>plan

expect_equal "$(cc -dumpmachine)" "$TARGET"
cc --version | expect_match "^Target: $TARGET$"
sysroot=$(cc -print-sysroot)
test -f "$sysroot/include/stdio.h"

for library in "$(cc -print-file-name=libc.a)" "$(cc -print-libgcc-file-name)"; do
  test -f "$library"
  grep -qF "$library" linked plan || fail "the link did not use $library"
done
cc -print-search-dirs | grep '^libraries' | grep -qF "$sysroot/lib"

linker=$(cc -print-prog-name=ld)
grep -qF "\"$linker\"" plan
"$linker" --version | expect_match '^.*LLD 22'
cc -Wl,--version | expect_match '^.*LLD 22'
expect_equal "$(cc -print-prog-name=sh)" sh
