// Stores of a value's pieces become one store only if that moves none past another that overlaps
// it.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"
#include <stdint.h>

static void put16(unsigned char *to, uint16_t value) {
  memcpy(to, &value, sizeof value);
}

__attribute__((noinline)) static void scatter(unsigned char *bytes, uint64_t value) {
  put16(bytes, value);
  put16(bytes + 3, value >> 40);
  put16(bytes + 2, value >> 16);
}

int main(void) {
  unsigned char bytes[5];
  scatter(OPAQUE(&bytes[0]), OPAQUE(0x0807060504030201));
  CHECK(memcmp(bytes, "\1\2\3\4\7", 5) == 0);
}
