// A saturating Q15 multiply of just two lanes shifts by 15.
// Targets: aarch64-linux-musl aarch64_be-linux-musl
// Flags: -O2
#include "check.h"

typedef short Shorts __attribute__((vector_size(4)));
typedef int Ints __attribute__((vector_size(8)));

__attribute__((noinline)) Ints multiply(const Shorts *a, const Shorts *b) {
  Ints product = __builtin_convertvector(*a, Ints) * __builtin_convertvector(*b, Ints) >> 15;
  return __builtin_elementwise_min(product, (Ints){32767, 32767});
}

int main(void) {
  Shorts a = {16384, -32768}, b = {-1001, -32768};
  Ints product = multiply(&a, &b);
  CHECK(product[0] == -501 && product[1] == 32767);
}
