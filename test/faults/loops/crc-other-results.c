// A bitwise CRC loop may have other results than the CRC.
// Targets: main
// Flags: -O2
#include "check.h"

unsigned rounds, previous;

__attribute__((noinline)) unsigned short countingRounds(unsigned short crc) {
  int i;
  for (i = 0; i < 8; i++)
    crc = crc & 1 ? crc >> 1 ^ 0x8408 : crc >> 1;
  rounds = i;
  return crc;
}

__attribute__((noinline)) unsigned keepingPrevious(unsigned crc) {
  unsigned before = 0;
  for (int i = 0; i < 16; i++) {
    before = crc;
    crc = crc & 1 ? crc >> 1 ^ 0x82f63b78 : crc >> 1;
  }
  previous = before;
  return crc;
}

int main(void) {
  CHECK(countingRounds(OPAQUE(0x80)) == 0x8408 && rounds == 8);
  CHECK(keepingPrevious(OPAQUE(0x50000)) == 5 && previous == 10);
}
