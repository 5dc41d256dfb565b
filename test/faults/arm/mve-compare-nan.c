// A NaN is not below anything in a loop that MVE vectorizes.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55
#include "check.h"

#define COUNTER(name, condition)                                                                   \
  __attribute__((noinline)) int name(const float *x, int count, float limit) {                     \
    int found = 0;                                                                                 \
    for (int i = 0; i < count; i++)                                                                \
      found += condition;                                                                          \
    return found;                                                                                  \
  }
COUNTER(below, x[i] < limit)
COUNTER(atMost, x[i] <= limit)
COUNTER(negative, x[i] < 0)
COUNTER(notNegative, !(x[i] < 0))

int main(void) {
  float x[16] = {-1, __builtin_nanf(""), 3, 2, __builtin_nanf(""), 9};
  CHECK(below(x, OPAQUE(16), 2) == 11);
  CHECK(atMost(x, OPAQUE(16), 2) == 12);
  CHECK(negative(x, OPAQUE(16), 0) == 1);
  CHECK(notNegative(x, OPAQUE(16), 0) == 15);
}
