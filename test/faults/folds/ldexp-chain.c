// Two ldexp calls in a row become one only if the sum of their exponents does the same.
// Targets: main
// Flags: -O2 -fno-math-errno -lm
#include "check.h"
#include <limits.h>
#include <math.h>

__attribute__((noinline)) static double up(double x, unsigned a, unsigned b) {
  return __builtin_ldexp(__builtin_ldexp(x, a >> 1), b >> 1);
}

__attribute__((noinline)) static double down(double x, unsigned a, unsigned b) {
  return __builtin_ldexp(__builtin_ldexp(x, ~(a >> 1)), ~(b >> 1));
}

int main(void) {
  CHECK(up(OPAQUE(1.0), OPAQUE(UINT_MAX), OPAQUE(UINT_MAX)) == INFINITY);
  CHECK(up(OPAQUE(3.0), OPAQUE(2u), OPAQUE(4u)) == 24);
  CHECK(down(OPAQUE(1.0), OPAQUE(UINT_MAX), OPAQUE(UINT_MAX)) == 0);
  // A subnormal is rounded each time: half of 11 units is 6, and a quarter of that is 2.
  CHECK(down(OPAQUE(0xbp-1074), OPAQUE(0u), OPAQUE(2u)) == 0x2p-1074);
}
