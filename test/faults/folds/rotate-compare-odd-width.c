// Two rotated 24-bit values compare equal exactly when their bits do.
// Targets: main
// Flags: -O2
#include "check.h"

typedef unsigned _BitInt(24) Word;

__attribute__((noinline)) static int match(unsigned a, unsigned b) {
  Word x = a, y = b;
  return (Word)(x << 3 | x >> 21) == (Word)(y << 7 | y >> 17);
}

int main(void) {
  CHECK(match(OPAQUE(0x10u), OPAQUE(1u)));
  CHECK(!match(OPAQUE(0x1000u), OPAQUE(1u)));
}
