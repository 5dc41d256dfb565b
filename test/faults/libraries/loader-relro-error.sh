#!/bin/bash
# musl's loader gives the real reason when it cannot make a library's relocated data read-only.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"
TARGET=aarch64-linux-musl

echo 'int number, *const pointer = &number;' >library.c
cc -shared -fPIC library.c -o library.so

# Move the address in the program header to where nothing is mapped.
index=$(ferry readelf --program-headers library.so |
  awk '$2 ~ /^0x/ { if ($1 == "GNU_RELRO") print n; n++ }')
printf '\x40' | dd of=library.so bs=1 seek=$((64 + 56 * index + 16 + 6)) conv=notrunc status=none

cat >main.c <<'END'
#include <dlfcn.h>
#include <stdio.h>
int main(void) { return dlopen("./library.so", RTLD_NOW) || puts(dlerror()) < 0; }
END
cc -pie main.c -o program
ferry run ./program | expect_match 'RELRO protection failed: Out of memory'
