// A lane of a vector keeps its value when a stored copy of the vector is changed.
// Targets: main
// Flags: -O2 -fno-strict-aliasing
#include "check.h"

typedef unsigned short Lanes __attribute__((vector_size(16)));

__attribute__((noinline)) int save_and_patch(Lanes *copy, Lanes lanes, int root, unsigned *word,
                                             unsigned high) {
  *copy = lanes;
  *word = (*word & 0xffff) | high << 16;
  return lanes[root * root * root];
}

int main(void) {
  Lanes copy, lanes = {10, 11, 12, 13, 14, 15, 16, 17};
  CHECK(save_and_patch(OPAQUE(&copy), OPAQUE(lanes), OPAQUE(1), OPAQUE((unsigned *)&copy),
                       OPAQUE(99u)) == 11);
}
