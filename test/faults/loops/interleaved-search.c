// A search that is interleaved over 128-bit vectors finds a match in any part, also where
// SVE's registers are wider.
// Targets: aarch64-linux-musl
// Flags: -O2 -march=armv8.2-a+sve
#include "check.h"

int table[64];

__attribute__((noinline)) long find(int key) {
  long i;
#pragma clang loop vectorize_width(4) interleave_count(2)
  for (i = 0; i < 64; i++)
    if (table[i] == key)
      break;
  return i;
}

int main(void) {
  for (volatile int i = 0; i < 64; i++)
    table[i] = i;
  for (volatile int i = 0; i < 64; i++)
    CHECK(find(i) == i);
}
