// Storing the bits that memory already holds still gives that memory the type of the store.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

__attribute__((noinline)) long copied(void *pool, int first, int second, int third) {
  long *longs = pool;
  // Where long is wider than int, long long stands in for it.
  __typeof__(_Generic((char (*)[sizeof(long)])0, char (*)[8]: 0LL, default: 0)) *others = pool;
  longs[first] = 1;
  others[second] = 2;
  longs[third] = others[third];
  return longs[first];
}

__attribute__((noinline)) void restored(int *count, float *ratio) {
  int saved = *count;
  *ratio = 1.5f;
  *count = saved;
}

__attribute__((noinline)) void repeated(int *count, float *ratio, int value) {
  *count = value;
  *ratio = 1.5f;
  *count = value;
}

__attribute__((noinline)) int *cleared(int index) {
  void *pool = calloc(2, sizeof(int));
  ((float *)pool)[index] = 1.5f;
  *(int *)pool = 0;
  return pool;
}

int main(void) {
  void *pool = OPAQUE(malloc(8));
  CHECK(copied(pool, OPAQUE(0), OPAQUE(0), OPAQUE(0)) == 2);
  int *count = pool;
  *count = 7;
  restored(pool, pool);
  CHECK(*count == 7);
  repeated(pool, pool, 8);
  CHECK(*count == 8);
  CHECK(*cleared(OPAQUE(0)) == 0);
}
