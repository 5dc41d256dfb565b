// The accumulators of an unrolled subtraction combine to the whole difference.
// Targets: aarch64-linux-musl
// Flags: -O3 -mcpu=apple-m1
#include "check.h"

typedef unsigned Lanes __attribute__((vector_size(16)));

__attribute__((noinline)) Lanes remaining(Lanes budget, const Lanes *costs, int n) {
  for (int i = 0; i < n; i++)
    budget -= costs[i];
  return budget;
}

int main(void) {
  Lanes costs[16];
  for (volatile unsigned i = 0; i < 16; i++)
    costs[i] = (Lanes){i};
  CHECK(remaining((Lanes){1000}, costs, OPAQUE(16))[0] == 880);
}
