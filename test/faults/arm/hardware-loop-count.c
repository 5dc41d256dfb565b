// A loop runs to its bound if its other exit is never taken.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55
#include "check.h"

__attribute__((noinline)) void fill(short *done, short *values, int count, int stop) {
  for (int index = 0; index < count; ++index) {
    *done = index + 1;
    values[index] = 8;
    if (index == stop)
      return;
  }
}

int main(void) {
  short done, values[5];
  fill(&done, values, OPAQUE(5), OPAQUE(-1));
  CHECK(done == 5);
  fill(&done, values, OPAQUE(5), OPAQUE(2));
  CHECK(done == 3);
}
