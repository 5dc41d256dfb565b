// A big-endian number that begins in the last lane of a vector is read from that lane.
// Targets: main
// Flags: -O2
#include "check.h"

typedef unsigned char Pair __attribute__((vector_size(2), aligned(1)));

__attribute__((noinline)) unsigned straddle(const unsigned char *bytes, Pair *copy) {
  Pair pair = *(const Pair *)bytes;
  unsigned char next = bytes[2];
  *copy = pair;
  return pair[1] << 8 | next;
}

int main(void) {
  unsigned char bytes[] = {0x11, 0x22, 0x33};
  Pair copy;
  CHECK(straddle(OPAQUE(&bytes[0]), OPAQUE(&copy)) == 0x2233);
}
