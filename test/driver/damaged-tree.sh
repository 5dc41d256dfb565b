#!/usr/bin/env bash
# A moved tree works; one with parts missing says which.
source "$(dirname "$0")/../lib.sh"

TARGET=aarch64-linux-musl
copy="$PWD/my tools/é"
mkdir -p "$copy/bin" "$copy/lib/ferry"
cp "$FERRY" "$copy/bin"
cp -a "$TREE"/{bin,include,$TARGET} "$copy/lib/ferry"
ln -s "$copy/bin/ferry" link
FERRY=$PWD/link
write_hello

chmod -R a-w "$copy"
touch marker
env -i "$FERRY" --target=$TARGET hello.c -o hello
expect_equal "$(ferry run ./hello)" hello
expect_equal "$(find "$copy" -newer marker)" ""
chmod -R u+w "$copy"

expect_equal "$(ferry targets --json | jq -r '.[].triple')" $TARGET
expect_error 'target mips-linux-musl is not installed' ferry --target=mips-linux-musl hello.c

libc=$copy/lib/ferry/$TARGET/lib/libc.a
truncate --size=5000 "$libc"
expect_error 'libc\.a' cc hello.c
rm "$libc"
expect_error 'damaged.*libc\.a. is missing' cc hello.c
rm -r "$copy/lib/ferry/include"
expect_error 'damaged.*\.h. is missing' cc -c hello.c
rm -r "${copy:?}/lib"
expect_error 'damaged.*lib/ferry. is missing' cc hello.c
expect_absent a.out
expect_no_temporaries
