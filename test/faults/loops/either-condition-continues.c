// A loop that goes on while either of two conditions holds may run past the bound of one of them.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

// The serial numbers in use run from the tail to the greatest, and on from zero to the head.
__attribute__((noinline)) int countSmallSerials(unsigned head, unsigned tail) {
  int small = 0;
  for (unsigned serial = 0xfffffffd; serial < head || serial > tail; serial += 2)
    small += serial < 100;
  return small;
}

int main(void) {
  CHECK(countSmallSerials(OPAQUE(10), OPAQUE(200)) == 5);
}
