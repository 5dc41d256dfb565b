// Lanes that are gathered from four vectors and narrowed keep their low bytes.
// Targets: aarch64_be-linux-musl
// Flags: -O2
#include "check.h"

typedef double Doubles __attribute__((vector_size(64)));
typedef short Shorts __attribute__((vector_size(16)));

__attribute__((noinline)) Shorts narrow(const Doubles *values) {
  return __builtin_convertvector(*values, Shorts);
}

int main(void) {
  Doubles values = {1, 2, 3, 4, 5, 6, 7, 8};
  Shorts narrowed = narrow(&values);
  for (int lane = 0; lane < 8; lane++)
    CHECK(narrowed[lane] == lane + 1);
}
