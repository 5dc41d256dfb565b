// The value of a narrow unsigned bit-field is promoted to int, whichever operator hands it on.
// Targets: main
// Flags: -O1
#include "check.h"

static struct {
  unsigned narrow : 3, full : 32;
} bits;

int main(void) {
  CHECK(bits.narrow++ - 2 < 0);
  CHECK(-bits.narrow-- < 0);
  CHECK(({ bits.narrow; }) - 1 < 0);
  CHECK(-1 < ((void)0, bits.narrow++));
  CHECK(bits.full++ - 1 > 0);
  CHECK(({ (unsigned)bits.narrow; }) - 2 > 0);
}
