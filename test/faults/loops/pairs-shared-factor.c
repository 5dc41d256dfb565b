// Each pair has its own factor, however many pairs a scalable vector holds.
// Targets: aarch64-linux-musl
// Flags: -O2 -march=armv8.2-a+sve
#include "check.h"

__attribute__((noinline)) void scale(double *restrict to, const double *restrict from,
                                     const double *restrict factors, long n) {
#pragma clang loop vectorize_width(2, scalable) interleave_count(1)
  for (long i = 0; i < n; i++) {
    double factor = factors[i];
    to[2 * i] = from[2 * i] * factor;
    to[2 * i + 1] = from[2 * i + 1] * factor;
  }
}

int main(void) {
  double from[128], to[128], factors[64];
  for (volatile int i = 0; i < 128; i++)
    from[i] = 1, factors[i / 2] = i / 2;
  scale(to, from, factors, OPAQUE(64));
  for (volatile int i = 0; i < 128; i++)
    CHECK(to[i] == i / 2);
}
