// A vector is narrowed from two registers to one, and a lane is read at a variable index.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55
#include "check.h"

typedef unsigned char Bytes __attribute__((vector_size(16)));
typedef unsigned short Halves __attribute__((vector_size(32)));

__attribute__((noinline)) int narrow(Bytes *bytes, const Halves *halves, int lane) {
  Bytes narrowed = __builtin_convertvector(*halves >> 3, Bytes);
  *bytes += narrowed;
  return narrowed[lane];
}

int main(void) {
  Halves halves;
  Bytes bytes = {0};
  for (volatile int lane = 0; lane < 16; lane++)
    halves[lane] = 0x1000 + 24 * lane;
  for (volatile int lane = 0; lane < 16; lane++)
    CHECK(narrow(&bytes, &halves, lane) == 3 * lane);
}
