// A memmove after a memset may go only if the memset covered all that it reads.
// Targets: main
// Flags: -O2
#include "check.h"

#define SHIFT(name, filled)                                                                        \
  __attribute__((noinline)) void name(unsigned char *bytes) {                                      \
    memset(bytes, 0, filled);                                                                      \
    memmove(bytes, bytes + 5, 40);                                                                 \
  }

SHIFT(shiftShort, 40)
SHIFT(shiftOneShort, 44)
SHIFT(shiftCovered, 45)

static void check(void (*shift)(unsigned char *), int filled) {
  unsigned char bytes[45];
  memset(bytes, 9, sizeof bytes);
  shift(bytes);
  for (int i = 0; i < 40; i++)
    CHECK(bytes[i] == (i + 5 < filled ? 0 : 9));
}

int main(void) {
  check(shiftShort, 40);
  check(shiftOneShort, 44);
  check(shiftCovered, 45);
}
