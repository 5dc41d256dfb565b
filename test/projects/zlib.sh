# shellcheck shell=bash
# zlib from the sources in $1, through its own configure script and makefile.
source "$(dirname "$0")/../lib.sh"

cp -R "$1/." .
# configure splits these variables into words, so they cannot hold a path with spaces.
ln -s "$FERRY" ferry
CC="./ferry --target=$TARGET" AR="./ferry ar" RANLIB="./ferry ranlib" CFLAGS=-O2 ./configure --static
make example minigzip
run ./example | expect_match 'large_inflate\(\): OK'

# The host's gzip reads what it writes, and the other way round.
run ./minigzip <deflate.c | gzip -d >there
gzip <there | run ./minigzip -d >back
cmp deflate.c back
