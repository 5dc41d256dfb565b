// A vector of halves is built from two doubles and two floats.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

typedef double Doubles __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));
typedef _Float16 Halves __attribute__((vector_size(8)));

__attribute__((noinline)) Halves pack(Doubles low, Floats high) {
  return (Halves){low[0], low[1], high[0], high[1]};
}

int main(void) {
  Halves packed = pack((Doubles){1, 2}, (Floats){3, 4, 5, 6});
  for (int lane = 0; lane < 4; lane++)
    CHECK(packed[lane] == lane + 1);
}
