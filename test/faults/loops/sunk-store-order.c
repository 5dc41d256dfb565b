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

__attribute__((noinline)) void append(int *used, float *levels, int count) {
  for (int index = 0; index < count; ++index) {
    *used += index;
    levels[index] = 3.5f;
  }
}

__attribute__((noinline)) void appendSome(int *used, float *levels, const short *keep, int count) {
  for (int index = 0; index < count; ++index) {
    *used += index;
    if (keep[index])
      levels[index] = 4.5f;
  }
}

// The marks never overlap the counter, but the last one replaces the last level.
__attribute__((noinline)) void appendAndMark(int *used, float *levels, int count) {
  short *marks = (short *)(used + 1);
  for (int index = 0; index < count; ++index) {
    *used += index;
    levels[index] = 5.5f;
    marks[0] = index + 7;
  }
}

// Both locations are promoted, one after the other.
__attribute__((noinline)) void overwrite(int *used, float *level, int count) {
  for (int index = 0; index < count; ++index) {
    *used = index;
    *level = index;
  }
}

__attribute__((noinline)) void keepBusy(int *busy, float *levels, int count) {
  for (int index = 0; index < count; ++index) {
    *busy = 1;
    levels[index] = index;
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

  ((int *)block)[2] = 0;
  append((int *)block + 2, block, OPAQUE(3));
  CHECK(((float *)block)[2] == 3.5f);
  ((int *)block)[2] = 0;
  appendSome((int *)block + 2, block, (const short[]){1, 0, 1}, OPAQUE(3));
  CHECK(((float *)block)[2] == 4.5f);
  ((int *)block)[2] = 0;
  appendSome((int *)block + 2, block, (const short[]){1, 1, 0}, OPAQUE(3));
  CHECK(((int *)block)[2] == 3);
  *(int *)block = 0;
  appendAndMark(block, (float *)block + 1, OPAQUE(1));
  CHECK(*(int *)block == 0 && ((short *)block)[2] == 7);
  overwrite(block, block, OPAQUE(3));
  CHECK(*(float *)block == 2);
  keepBusy(block, block, OPAQUE(3));
  CHECK(*(int *)block == 1);
}
