// A store that never happens does not undo stores of another type to the same memory.
// Targets: main
// Flags: -O2
#include "check.h"

static void record(int *errors, float *samples, int count, unsigned rejected) {
  for (int i = 0; i < count; i++) {
    if (rejected >> i & 1)
      ++*errors;
    samples[i] = 1;
  }
}

__attribute__((noinline)) float fill(int first, int count, unsigned rejected, int which) {
  union {
    int errors;
    float samples[16];
  } result = {.samples = {0}};
  record(&result.errors, result.samples + first, count, rejected);
  return result.samples[which];
}

int main(void) {
  CHECK(fill(OPAQUE(0), OPAQUE(8), OPAQUE(0), OPAQUE(0)) == 1);
}
