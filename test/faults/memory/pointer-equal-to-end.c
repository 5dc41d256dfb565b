// A pointer that happens to equal the end of one array still points into its own.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

// Whichever way round they lie, one starts where the other ends.
int left[1], right[1], spare;
volatile int events;

__attribute__((noinline)) int storeThrough(int *pointer) {
  left[0] = right[0] = 1;
  if (pointer == left + 1) {
    *pointer = 2;
    return right[0];
  }
  if (pointer == right + 1) {
    *pointer = 2;
    return left[0];
  }
  return 2;
}

__attribute__((noinline)) int storeAfterMerge(int *pointer) {
  left[0] = right[0] = 1;
  int *chosen = &spare;
  if (pointer == left + 1)
    chosen = pointer;
  else
    events++;
  *chosen = 2;
  return chosen == &spare ? 2 : right[0];
}

int main(void) {
  CHECK(storeThrough(OPAQUE(&left[0])) == 2);
  CHECK(storeThrough(OPAQUE(&right[0])) == 2);
  CHECK(storeAfterMerge(OPAQUE(&right[0])) == 2);
}
