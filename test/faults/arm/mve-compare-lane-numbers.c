// Comparing the numbers of the lanes with a count is one instruction, but only for `<`.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55
#include "check.h"

typedef unsigned Words __attribute__((vector_size(16)));
typedef int Mask __attribute__((vector_size(16)));

__attribute__((noinline)) Mask upTo(unsigned last) {
  return last >= (Words){0, 1, 2, 3};
}

__attribute__((noinline)) Mask below(unsigned count) {
  return count > (Words){0, 1, 2, 3};
}

int main(void) {
  for (volatile unsigned bound = 0; bound < 6; bound++) {
    Mask inclusive = upTo(bound), exclusive = below(bound);
    for (volatile unsigned lane = 0; lane < 4; lane++)
      CHECK(inclusive[lane] == -(lane <= bound) && exclusive[lane] == -(lane < bound));
  }
}
