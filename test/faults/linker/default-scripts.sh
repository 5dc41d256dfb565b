#!/bin/bash
# Programs that are linked with GNU ld's default scripts run.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >main.c <<'END'
#include <stdio.h>
#include <string.h>
_Thread_local int number = 5;
char text[64];
__attribute__((constructor)) static void start(void) { number += 2; }
int main(int argc, char **argv) {
  memcpy(text, argv[1], strlen(argv[1]));
  printf("%s %d\n", text, number + argc);
}
END

for TARGET in aarch64-linux-gnu arm-linux-gnueabihf; do
  for mode in -static -no-pie -pie; do
    "$TARGET-ld" --verbose $mode | sed -n '/^======/,/^======/{/^======/d;/^SEARCH_DIR/d;p}' >default.ld
    cc $mode main.c -T default.ld -Wl,--gc-sections -o program
    expect_equal "$(ferry run ./program copied)" 'copied 9'
  done
done

echo 'SECTIONS { table : { KEEP(*(table)) } }' >extra.ld
expect_error 'pass it with -T' cc main.c extra.ld -o refused
expect_absent refused
