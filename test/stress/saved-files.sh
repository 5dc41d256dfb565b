#!/usr/bin/env bash
# Files as Windows editors save them, in folders as people name them.
source "$(dirname "$0")/../lib.sh"

TARGET=armv7-linux-musleabihf
mkdir clean
cd clean
printf '#define SUM(a, b) \\\n  ((a) + (b))\n' >sum.h
printf '#include "sum.h"\nextern int a, b, c[];\nint main(void) { return SUM(a, b) + *c; }\n' >main.c
printf '.data\n.globl a\na: .word 20\n' >a.s
printf '#include "sum.h"\n.data\n.globl b\nb: .word SUM(1, 1)\n' >b.S
printf '/* c is another name for a. */\nc = a;\n' >names.ld
printf -- '-O2\nmain.c a.s\nb.S names.ld\n-o program\n' >arguments
cc @arguments
expect_status 42 ferry run ./program
cd ..

# saved_as FOLDER SED_SCRIPT
saved_as() {
  cp -r clean "$1"
  (
    cd "$1"
    rm program
    sed -i "$2" ./*
    cc @arguments
  )
  cmp clean/program "$1/program"
}
saved_as crlf 's/$/\r/'
saved_as bom '1s/^/\xef\xbb\xbf/'
saved_as both 's/$/\r/; 1s/^/\xef\xbb\xbf/'

folder="my café's \$files"
cp -r clean "$folder"
mkdir "$TMPDIR/$folder"
TMPDIR=$TMPDIR/$folder cc -O2 "$folder"/{main.c,a.s,b.S,names.ld} -o "$folder/prög ram"
cmp clean/program "$folder/prög ram"
expect_status 42 ferry run "$folder/prög ram"
