// Vectors of _Float16 can be shuffled on a core that has MVE but no half-precision arithmetic.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55 -mfpu=fpv5-sp-d16
#include "check.h"

typedef _Float16 Halves __attribute__((vector_size(16)));

__attribute__((noinline)) void mix(Halves *a, const Halves *b) {
  *a = __builtin_shufflevector(*a, *b, 3, 12, 0, 9, 15, 6, 1, 10);
}

int main(void) {
  Halves a = {0, 1, 2, 3, 4, 5, 6, 7}, b = {8, 9, 10, 11, 12, 13, 14, 15};
  Halves expected = {3, 12, 0, 9, 15, 6, 1, 10};
  mix(&a, &b);
  CHECK(memcmp(&a, &expected, sizeof a) == 0);
}
