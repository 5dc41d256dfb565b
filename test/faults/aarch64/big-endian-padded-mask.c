// A vector of fewer than eight bools reads back as it was stored.
// Targets: aarch64_be-linux-musl
// Flags: -O0
// Flags: -O2
#include "check.h"

typedef int Ints __attribute__((ext_vector_type(4)));
typedef _Bool Bools __attribute__((ext_vector_type(4)));

__attribute__((noinline)) void findNegative(Bools *out, const Ints *in) {
  *out = __builtin_convertvector(*in < 0, Bools);
}

int main(void) {
  Ints values = {-1, 2, -3, -4};
  Bools negative;
  findNegative(&negative, &values);
  CHECK(negative[0] && !negative[1] && negative[2] && negative[3]);
}
