// A loop that goes on while either of two conditions holds may run past the bound of one of them.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

// The slots in use run from the tail to the end of a ring, and on from its start to the head.
__attribute__((noinline)) int countUpperSlots(unsigned char head, unsigned char tail) {
  int upper = 0;
  for (unsigned char slot = 252; slot < head || slot > tail; slot += 2)
    upper += slot >= 128;
  return upper;
}

__attribute__((noinline)) unsigned long long sumTicks(unsigned tick, unsigned until, int atLeast) {
  unsigned long long sum = 0;
  for (int done = 0; tick < until || done < atLeast; tick += 2, done++)
    sum += tick;
  return sum;
}

int main(void) {
  CHECK(countUpperSlots(OPAQUE(10), OPAQUE(200)) == 2);
  CHECK(sumTicks(OPAQUE(0xfffffffeu), OPAQUE(1u), OPAQUE(3)) == 0x100000000);
}
