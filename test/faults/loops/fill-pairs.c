// Two interleaved constants keep their order in either byte order.
// Targets: aarch64-linux-musl aarch64_be-linux-musl
// Flags: -O2 -march=armv8.2-a+sve
#include "check.h"

__attribute__((noinline)) void fill(int *pairs, long n) {
#pragma clang loop vectorize_width(4, scalable) interleave_count(1)
  for (long i = 0; i < n; i++) {
    pairs[2 * i] = 3;
    pairs[2 * i + 1] = 4;
  }
}

int main(void) {
  int pairs[256];
  fill(pairs, OPAQUE(128));
  for (volatile int i = 0; i < 256; i++)
    CHECK(pairs[i] == 3 + i % 2);
}
