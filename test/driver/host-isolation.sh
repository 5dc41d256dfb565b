#!/usr/bin/env bash
# ferry starts no program and looks at nothing of the host's.
source "$(dirname "$0")/../lib.sh"

write_hello
printf '#define NAME other\n.data\nNAME: .word 1\n' >other.S
echo 'void kernel(void) {}' >gpu.c

traced() {
  strace --follow-forks --quiet=all --trace=%file,execve --output=trace "$FERRY" "$@" 2>/dev/null
  expect_equal "$(grep -c ' execve(' trace)" 1
  grep -o '"/[^"]*"' trace | grep -vF -e "\"$(dirname "$FERRY")" -e "\"$TREE" -e "\"$SCRATCH" |
    expect_no_match '^"/(etc|usr|opt|lib|bin|root|home)'
}
for triple in aarch64-linux-musl armv7-linux-musleabihf mipsel-linux-musl; do
  traced --target=$triple hello.c
  traced --target=$triple -v hello.c other.S
done
traced --target=amdgcn-amd-amdhsa -mcpu=gfx942 -v gpu.c

# Building ferry needs the host's zlib, so its header is there to be found.
test -e /usr/include/zlib.h
echo '#include <zlib.h>' >zlib.c
TARGET=aarch64-linux-musl
expect_error "'zlib.h' file not found" cc -c zlib.c
expect_error 'unable to find library -lz' cc hello.c -lz
expect_error 'its own LLD' cc hello.c -fuse-ld=mold

readelf --program-headers "$FERRY" | expect_no_match 'INTERP|DYNAMIC'
expect_equal "$(cc -print-targets | awk '/ - / { print $1 }' | sed -E 's/(_be|_32|eb|el)$//' |
  sort -u | xargs)" "aarch64 amdgcn arm arm64 mips mips64 r600 thumb"
