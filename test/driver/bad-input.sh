#!/usr/bin/env bash
# A mistake gets one message, status 1, no output and no leftovers.
source "$(dirname "$0")/../lib.sh"

write_hello
echo 'int f(void) { return 1 +; }' >broken.c
echo 'int absent(void); int main(void) { return absent(); }' >unlinked.c
echo 'no such instruction' >broken.s
echo 'not an object' >junk.o

# refuses PATTERN ARGUMENTS...
refuses() {
  expect_error "$1" cc "${@:2}" -o product
  expect_equal "$(grep -c 'error:' "$SCRATCH/stderr")" 1
  expect_absent product
  expect_no_temporaries
}
refuses "no such file or directory: 'missing.c'" missing.c
refuses "unknown CPU in '-mcpu=pentium'" -mcpu=pentium hello.c broken.c
refuses "unknown argument: '-fno-such-flag'" -fno-such-flag hello.c
refuses 'no input files'
refuses 'junk.o' hello.c junk.o
refuses 'analyzer' --analyze hello.c

# What an earlier run left must not pass for the result of this one.
for arguments in 'broken.c -c' 'broken.s -c' unlinked.c; do
  echo stale >product
  # shellcheck disable=SC2086
  refuses 'expected expression|instruction|undefined symbol: absent' $arguments
done
refuses 'expected expression' hello.c broken.c

# LLD leaves by another door once it has reported too many errors.
for i in $(seq 30); do echo "void f$i(void); void g$i(void) { f$i(); }"; done >many.c
expect_error 'too many errors' cc hello.c many.c
expect_error 'too many errors' cc many.c
expect_no_temporaries

cp hello.c precious.c
expect_error 'is also an input' cc precious.c -o ./precious.c
expect_error 'is also an input' cc -c precious.c -MD -MF precious.c
expect_error 'is also an input' cc -c -include precious.c broken.c -o precious.c
expect_error 'is also an input' cc hello.c -T precious.c -o precious.c
cmp hello.c precious.c
echo '.data' >hello.s
expect_error "'hello.s' is also an input" cc -save-temps hello.c hello.s
expect_equal "$(cat hello.s)" .data
expect_error 'no/folder' cc hello.c -o no/folder/product
expect_error 'no/folder' cc -c hello.c -o no/folder/product
expect_no_temporaries

# After this many errors the linker ends the process, in which the assembler has run too.
seq 30 | sed 's/^/.dc.a absent/' | cat <(echo .data) - >many.S
expect_error 'too many errors' cc many.S hello.c -o product
expect_error 'too many errors' cc many.S -o product
expect_no_temporaries

echo '#error broken' >broken.h
expect_error broken cc hello.c broken.h
expect_absent a.out
