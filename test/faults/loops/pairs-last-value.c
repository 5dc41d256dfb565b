// A value of the last iteration of a loop over pairs is still right after the loop.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

__attribute__((noinline)) double tripleAndLastX(double *restrict to, const double *restrict from,
                                                int n) {
  double x = 0;
  for (int i = 0; i < n; i++) {
    to[2 * i] = x = from[2 * i] * 3;
    to[2 * i + 1] = from[2 * i + 1] * 3;
  }
  return x;
}

int main(void) {
  double from[32] = {[30] = 1, [31] = 2}, to[32];
  CHECK(tripleAndLastX(to, from, OPAQUE(16)) == 3);
}
