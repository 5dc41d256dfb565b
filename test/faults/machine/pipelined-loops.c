// Cortex-M7 overlaps the rounds of a loop. Each still sees its own value of each variable.
// Targets: thumbv7em-none-eabihf
// Flags: -O3 -mcpu=cortex-m7 -fno-unroll-loops
#include "check.h"

__attribute__((noinline)) int markFirst(int *out, const int *in, int count, int mark, int rest) {
  int last = 0, beforeLast = 0;
  for (int i = 0; i < count; i++) {
    beforeLast = last;
    last = in[i];
    out[i] = mark;
    mark = rest;
  }
  return beforeLast;
}

int main(void) {
  for (int count = 1; count < 5; count++) {
    int in[4] = {5, 6, 7, 8}, out[4] = {0};
    CHECK(markFirst(out, in, OPAQUE(count), OPAQUE(1), OPAQUE(2)) == (count > 1 ? count + 3 : 0));
    for (int i = 0; i < count; i++)
      CHECK(out[i] == (i ? 2 : 1));
  }
}
