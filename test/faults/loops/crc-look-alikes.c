// A loop that has the shape of a bitwise CRC but another step is left alone.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) unsigned masksInsteadOfShifting(unsigned state) {
  for (int i = 0; i < 32; i++) {
    unsigned even = state & ~1u;
    state = (int)state < 0 ? even ^ 0x1edc6f41 : even;
  }
  return state;
}

int main(void) {
  CHECK(masksInsteadOfShifting(OPAQUE(0x1235)) == 0x1234);
}
