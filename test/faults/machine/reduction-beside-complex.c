// A loop that adds complex numbers keeps its other reductions.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

enum { Count = 32 };
float left[2 * Count], right[2 * Count], rotated[2 * Count];
int costs[Count];

__attribute__((noinline, target("arch=armv8.3-a"))) static int rotateAndSpend(int budget,
                                                                              int count) {
#pragma clang loop interleave_count(1) vectorize_width(4)
  for (int i = 0; i < count; ++i) {
    rotated[2 * i] = left[2 * i] - right[2 * i + 1];
    rotated[2 * i + 1] = left[2 * i + 1] + right[2 * i];
    budget -= costs[i];
  }
  return budget;
}

int main(void) {
  for (int i = 0; i < Count; ++i)
    costs[i] = 3;
  CHECK(rotateAndSpend(1000, OPAQUE(Count + 0)) == 1000 - 3 * Count);
  return 0;
}
