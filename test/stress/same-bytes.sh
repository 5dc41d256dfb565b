#!/usr/bin/env bash
# The output depends on the inputs and flags, and on nothing else.
source "$(dirname "$0")/../lib.sh"

mkdir one "two folder"
cat >one/main.c <<'END'
#include <assert.h>
#include <stdio.h>
extern int word;
int twice(int);
int main(void) { assert(word == 21); printf("%d\n", twice(word)); }
END
echo 'int twice(int x) { return 2 * x; }' >one/twice.c
printf '.data\n.globl word\n.p2align 2\nword: .long 21\n' >one/word.S
cp one/* "two folder"
touch --date=2001-01-01 "two folder"/*

moved="$PWD/moved tree"
mkdir -p "$moved/bin" "$moved/lib/ferry"
cp "$FERRY" "$moved/bin"
cp -a "$TREE"/{bin,include,"$TARGET"} "$moved/lib/ferry"

# build FERRY FLAGS...
build() {
  local flags=("--target=$TARGET" -O2 -g "-ffile-prefix-map=$PWD=."
    "-ffile-prefix-map=$(realpath "$(dirname "$1")/..")=/ferry" "${@:2}")
  "$1" "${flags[@]}" "$PWD"/{main.c,twice.c,word.S} -o program
  "$1" "${flags[@]}" -c main.c twice.c word.S
  "$1" ar rc library.a twice.o word.o
}
(cd one && LC_ALL=C TZ=UTC build "$FERRY" -j1)
sleep 1
(cd "two folder" && LC_ALL=C.UTF-8 TZ=Asia/Tokyo build "$moved/bin/ferry" -j3)
for file in program main.o word.o library.a; do cmp one/$file "two folder/$file"; done
expect_equal "$(run one/program)" 42
