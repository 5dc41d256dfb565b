// A floating-point counter keeps rising past 2^31.
// Targets: main
// Flags: -O2
#include "check.h"

enum { COUNT = 8 };

// The test on the counter never ends the loop.
__attribute__((noinline)) int fill(float *levels, int count) {
  float level = 0;
  int i;
  for (i = 0; i < count; i++) {
    levels[i] = level;
    level += 0x1p30f;
    if (level < 10)
      break;
  }
  return i;
}

// The last step leaves the range of an int.
__attribute__((noinline)) int count_steps(volatile double *seen, int limit) {
  int steps = 0;
  for (double level = 0; level <= 2147483647.0; level += 0x1p30) {
    *seen = level;
    if (++steps == limit)
      break;
  }
  return steps;
}

int main(void) {
  float levels[COUNT];
  CHECK(fill(levels, OPAQUE(COUNT)) == COUNT);
  CHECK(levels[COUNT - 1] == (COUNT - 1) * 0x1p30f);
  double seen;
  CHECK(count_steps(&seen, OPAQUE(COUNT)) == 2);
}
