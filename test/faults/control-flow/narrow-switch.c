// A switch that becomes a table takes its default for the largest value of its type too.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

__attribute__((noinline)) char cost(unsigned _BitInt(3) kind) {
  switch (kind) {
  case 0:
    return 11;
  case 1:
    return 42;
  case 2:
    return 5;
  case 3:
    return 77;
  default:
    return 9;
  }
}

int main(void) {
  for (int kind = 4; kind < 8; kind++)
    CHECK(cost(OPAQUE(kind)) == 9);
}
