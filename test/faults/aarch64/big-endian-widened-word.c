// A word that is widened to 64 bits has its bytes in the order of memory when seen as a vector.
// Targets: aarch64_be-linux-musl aarch64-linux-musl
// Flags: -O2
#include "check.h"

typedef unsigned char Bytes __attribute__((vector_size(8)));

__attribute__((noinline)) void add(Bytes *sum, unsigned word) {
  *sum += (Bytes)(unsigned long)word;
}

int main(void) {
  Bytes sum = {0};
  add(&sum, OPAQUE(0x01020304U));
  unsigned long expected = 0x01020304;
  CHECK(memcmp(&sum, &expected, sizeof sum) == 0);
}
