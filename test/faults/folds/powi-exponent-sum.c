// A product of two powers of one base becomes one power only if the exponents' sum fits an int.
// Targets: main
// Flags: -O2 -fassociative-math -fno-signed-zeros -fno-trapping-math
#include "check.h"

__attribute__((noinline)) static double product(double x, int m, int n) {
  return __builtin_powi(x, m) * __builtin_powi(x, n);
}

int main(void) {
  CHECK(product(OPAQUE(0.5), OPAQUE(2000000000), OPAQUE(2000000000)) == 0);
  CHECK(product(OPAQUE(2.0), OPAQUE(3), OPAQUE(4)) == 128);
}
