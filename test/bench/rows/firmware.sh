# shellcheck shell=bash
# The firmware project of the tests, beside arm-none-eabi-gcc with picolibc.

cp -R "$CHECKOUT/test/bare-metal/firmware/." .
# What ferry's library adds to picolibc, at its smallest. Without it the project does not link.
cat >glue.c <<'END'
#include <stdio.h>
#include <stddef.h>
int _write(int fd, char *data, int size);
void *_sbrk(ptrdiff_t change);
static int put(char character, FILE *stream) { return _write(1, &character, 1); }
static FILE console = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdout = &console;
void *sbrk(ptrdiff_t change) { return _sbrk(change); }
END

mkdir by-ferry by-gcc
ours=(make -sB --old-file=by-ferry BUILD_DIR=by-ferry "CC=$FERRY --target=arm-none-eabi"
  "CP=$FERRY objcopy" "SZ=$FERRY size")
theirs=(make -sB --old-file=by-gcc BUILD_DIR=by-gcc "CC=arm-none-eabi-gcc --specs=picolibc.specs" SPECS=-nostartfiles LIBS=
  "C_SOURCES=$(echo Src/*.c) glue.c")
contender ferry "${ours[@]}"
contender gcc "${theirs[@]}"
race "STM32 firmware, make" cortex-m4 11

for compiler in ferry gcc; do
  echo "STM32 firmware, flash with $compiler: $(wc -c <by-$compiler/logger.bin) bytes"
done
