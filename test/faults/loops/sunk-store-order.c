// Allocated memory keeps the last store to it, whichever way the loop ends.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

#include <stdlib.h>

__attribute__((noinline)) void alternate(int *state, float *level, int rounds, int stopAt) {
  for (int round = 0; round < rounds; ++round) {
    *state = round;
    *level = 0.5f;
    if (round == stopAt)
      return;
    *level = 1.5f;
    *state = -round;
  }
}

__attribute__((noinline)) void fill(int *progress, float *levels, int count) {
  for (int index = 0; index < count; ++index) {
    *progress = index;
    levels[index] = 2.5f;
  }
}

int main(void) {
  void *volatile block = malloc(3 * sizeof(float));
  alternate(block, block, OPAQUE(3), OPAQUE(7));
  CHECK(*(int *)block == -2);
  alternate(block, block, OPAQUE(3), OPAQUE(1));
  CHECK(*(float *)block == 0.5f);
  fill((int *)block + 2, block, OPAQUE(3));
  CHECK(((float *)block)[2] == 2.5f);
}
