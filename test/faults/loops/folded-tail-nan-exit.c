// A maximum whose last iterations are masked still takes in every element.
// Targets: aarch64-linux-musl
// Flags: -Os
#include "check.h"

enum { COUNT = 30 };

__attribute__((noinline)) float peak(const float *samples) {
  float highest = 0;
#pragma clang loop vectorize_width(4) vectorize_predicate(enable)
  for (int i = 0; i < COUNT; i++)
    highest = __builtin_fmaxf(highest, samples[i]);
  return highest;
}

int main(void) {
  float samples[COUNT] = {0};
  for (int i = 0; i < COUNT; i++) {
    samples[i] = i + 1;
    CHECK(peak(OPAQUE(&samples[0])) == i + 1);
  }
  samples[9] = __builtin_nanf("");
  CHECK(peak(OPAQUE(&samples[0])) == COUNT);
}
