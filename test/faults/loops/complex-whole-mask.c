// A shuffle that only starts like the split into real and imaginary parts keeps its order.
// Targets: aarch64-linux-musl
// Flags: -O2 -march=armv8.3-a
#include "check.h"

typedef float Pairs __attribute__((vector_size(32)));
typedef float Parts __attribute__((vector_size(16)));

// Adds i times the second operand to the first, whose last two numbers trade places.
__attribute__((noinline)) void combine(Pairs *sum, const Pairs *first, const Pairs *second) {
  Pairs a = *first, b = *second;
  Parts real =
      __builtin_shufflevector(a, a, 0, 2, 6, 4) - __builtin_shufflevector(b, b, 1, 3, 5, 7);
  Parts imaginary =
      __builtin_shufflevector(a, a, 1, 3, 7, 5) + __builtin_shufflevector(b, b, 0, 2, 4, 6);
  *sum = __builtin_shufflevector(real, imaginary, 0, 4, 1, 5, 2, 6, 3, 7);
}

int main(void) {
  Pairs first = {0, 1, 2, 3, 4, 5, 6, 7}, second = {0}, sum;
  combine(&sum, OPAQUE(&first), OPAQUE(&second));
  CHECK(sum[4] == 6 && sum[5] == 7 && sum[6] == 4 && sum[7] == 5);
}
