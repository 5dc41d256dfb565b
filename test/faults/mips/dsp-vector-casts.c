// The DSP extension keeps two halves or four bytes in a register, and one may be cast to the other.
// Targets: mipsel-linux-musl mips-linux-musl
// Flags: -O2 -mdspr2
#include "check.h"

typedef unsigned short Halves __attribute__((vector_size(4)));
typedef unsigned char Bytes __attribute__((vector_size(4)));

__attribute__((noinline)) void addBothWays(Halves *halves, const Bytes *bytes) {
  *halves += (Halves)((Bytes)(*halves + *halves) + *bytes);
}

int main(void) {
  Halves halves = {0x0102, 0x0380};
  Bytes bytes = {0xff, 0xff, 0xff, 0xff};
  addBothWays(&halves, &bytes);
  CHECK(halves[0] == 0x0102 + 0x0103 && halves[1] == 0x0380 + 0x06ff);
}
