// With 24 bits, an xor of the lowest set bit's leading zeros with 23 does not count trailing zeros.
// Targets: main
// Flags: -O2
#include "check.h"

typedef unsigned _BitInt(24) Word;

__attribute__((noinline)) static unsigned mixed(unsigned value) {
  Word x = value;
  Word zeros = __builtin_elementwise_clzg((Word)(x & -x), (Word)24);
  return x ? (Word)(zeros ^ (Word)23) : (Word)24;
}

int main(void) {
  CHECK(mixed(OPAQUE(1u << 15)) == (8 ^ 23));
}
