// A loop that is interleaved but not vectorized adds nothing for iterations past its end.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55
#include "check.h"

__attribute__((noinline)) int sumOfSuccessors(const int *values, int count) {
  int sum = 0;
#pragma clang loop vectorize_width(1) interleave_count(4)
  for (int i = 0; i < count; i++)
    sum += values[i] + 1;
  return sum;
}

int main(void) {
  static const int values[] = {10, 10, 10, 10, 10, 10, 10, 10};
  for (int count = 0; count <= 8; count++)
    CHECK(sumOfSuccessors(values, OPAQUE(count)) == 11 * count);
}
