// A comparison of floats chooses 64-bit lanes on a core with only the integer part of MVE.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55 -mfpu=fpv5-sp-d16
#include "check.h"

typedef float Floats __attribute__((vector_size(32)));
typedef long long Longs __attribute__((vector_size(64)));

__attribute__((noinline)) void keepPositive(Longs *values, const Longs *others, const Floats *x) {
  Longs keep = __builtin_convertvector(*x > 0, Longs);
  *values = (*values & keep) | (*others & ~keep);
}

int main(void) {
  Longs values = {1, 2, 3, 4, 5, 6, 7, 8}, others = -values;
  Floats x = {1, -1, -1, 1, 1, 1, -1, -1};
  keepPositive(&values, &others, &x);
  for (int lane = 0; lane < 8; lane++)
    CHECK(values[lane] == (lane + 1) * (int)x[lane]);
}
