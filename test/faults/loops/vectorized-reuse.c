// Vectorized code keeps accesses before a store that reuses their memory for another type.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
// Flags: -Os
#include "check.h"

enum { length = 64 };

__attribute__((noinline)) void straight(int *counts, float *ratios) {
  counts[0] = 1, ratios[0] = 2;
  counts[1] = 1, ratios[1] = 2;
  counts[2] = 1, ratios[2] = 2;
  counts[3] = 1, ratios[3] = 2;
}

__attribute__((noinline)) void storeAhead(int *counts, float *ratios, int n) {
  for (int i = 0; i < n; i++) {
    counts[i] = i;
    ratios[i] = i;
  }
}

__attribute__((noinline)) int readAhead(float *ratios, const int *counts, int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) {
    ratios[i] = 1.5f;
    sum += counts[i];
  }
  return sum;
}

__attribute__((noinline)) void onePointer(void *pool) {
  for (int i = 0; i < length; i++) {
    ((int *)pool)[i] = i;
    ((float *)pool)[i + 1] = i;
  }
}

static void checkCounts(const int *counts) {
  for (int i = 0; i < length; i++)
    CHECK(counts[i] == i);
}

int main(void) {
  void *pool = OPAQUE(calloc(length + 1, sizeof(int)));
  int *counts = pool;
  float *ratios = pool;
  straight(counts, ratios + 1);
  CHECK(counts[1] == 1 && counts[2] == 1 && counts[3] == 1);
  storeAhead(counts, ratios + 1, OPAQUE(+length));
  checkCounts(counts);
  CHECK(readAhead(ratios, counts + 1, OPAQUE(length - 1)) == length * (length - 1) / 2);
  onePointer(pool);
  checkCounts(counts);
}
