// Accesses stay before a store that reuses their memory for another type.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void narrowed(void *pool, int *count) {
  *(long long *)pool = 0;
  *count = 0;
  *(short *)pool = 2;
}

__attribute__((noinline)) int readFirst(int **counts, short *small, int index) {
  int old = counts[index][index];
  *small = 0;
  return old;
}

__attribute__((noinline)) void slowFirst(int *count, short *small, int dividend, float divisor) {
  *count = dividend / divisor;
  *small = 3;
}

__attribute__((noinline)) void inLoop(int *counts, float *ratio, int length) {
  for (int i = 0; i < length; i++) {
    counts[i] = i;
    *ratio = 1.5f;
  }
}

int main(void) {
  void *pool = OPAQUE(malloc(8));
  int *count = pool;
  narrowed(pool, pool);
  CHECK(*(short *)pool == 2);
  *count = 0x50005;
  CHECK(readFirst(&count, pool, OPAQUE(0)) == 0x50005);
  slowFirst(pool, pool, 0x50005, 1);
  CHECK(*(short *)pool == 3);
  inLoop(pool, pool, OPAQUE(1));
  CHECK(*(float *)pool == 1.5f);
}
