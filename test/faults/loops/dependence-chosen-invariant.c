// A read through a pointer chosen in the loop sees what the last iteration stored.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

enum { COUNT = 32 };

__attribute__((noinline)) void shift(int *restrict values, long distance, int *restrict marks,
                                     int *restrict last, int *restrict fallback, long count) {
#pragma clang loop vectorize(enable)
  for (long i = 0; i < count; i++) {
    int *source = last;
    if (marks[i] & 1) {
      marks[i] = 1;
      source = fallback;
    }
    int addend = *source;
    *last = i;
    values[i + distance] = values[i] + addend;
  }
}

int main(void) {
  int values[2 * COUNT] = {0}, marks[COUNT] = {0}, last = -1, fallback = 100;
  shift(values, OPAQUE(COUNT), marks, &last, &fallback, OPAQUE(COUNT));
  for (int i = 0; i < COUNT; i++)
    CHECK(values[COUNT + i] == i - 1);
}
