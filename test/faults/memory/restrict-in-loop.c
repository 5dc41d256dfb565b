// The promise of a restrict parameter does not extend from one inlined call to the next.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

volatile short turn;

// Each call either writes or reads, so the two pointers may be equal.
static inline int step(int *restrict output, const int *input, int *result) {
  if (turn++ == 0) {
    *output = 42;
    return 0;
  }
  *result = *input;
  return 1;
}

__attribute__((noinline)) int settle(int *input, int *output) {
  int result;
  *input = 7;
  while (!step(output, input, &result))
    ;
  return result;
}

int main(void) {
  int cell;
  CHECK(settle(OPAQUE(&cell), OPAQUE(&cell)) == 42);
}
