// A 64-bit multiply and add uses all of factors that are between 32 and 64 bits wide.
// Targets: mipsel-linux-muslsf
// Flags: -O0
// Flags: -O2
#include "check.h"

typedef _BitInt(40) Signed;
typedef unsigned _BitInt(40) Unsigned;

__attribute__((noinline)) long long add(Signed a, Signed b, long long sum) {
  return sum + (long long)a * (long long)b;
}

__attribute__((noinline)) unsigned long long subtract(Unsigned a, Unsigned b,
                                                      unsigned long long sum) {
  return sum - (unsigned long long)a * (unsigned long long)b;
}

int main(void) {
  CHECK(add(OPAQUE(0x100000001LL), OPAQUE(-3), OPAQUE(1)) == -0x300000002LL);
  CHECK(subtract(OPAQUE(2), OPAQUE(0x100000001LL), OPAQUE(0x500000005LL)) == 0x300000003);
}
