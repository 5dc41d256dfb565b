#!/bin/bash
# A weak function can be overridden, however much its constant arguments would simplify it.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >weak.c <<'END'
#define TIMES8(x) x x x x x x x x
__attribute__((weak)) unsigned scramble(unsigned seed) {
  TIMES8(TIMES8(TIMES8(seed = seed * seed + 3;)))
  return seed;
}
int main(void) { return scramble(0) != 2; }
END
echo 'unsigned scramble(unsigned seed) { return 2; }' >strong.c
ferry --target=aarch64-linux-musl -O2 weak.c strong.c -o program
ferry run ./program
