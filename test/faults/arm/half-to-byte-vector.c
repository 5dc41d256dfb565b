// The bits of a _Float16 can be read as a vector of two bytes.
// Targets: armv7-linux-musleabihf
// Flags: -O2 -mfpu=neon
#include "check.h"

typedef unsigned char Bytes __attribute__((vector_size(2)));

__attribute__((noinline)) void addBytesOfSum(Bytes *bytes, _Float16 a, _Float16 b) {
  *bytes += __builtin_bit_cast(Bytes, (_Float16)(a + b));
}

int main(void) {
  Bytes bytes = {1, 2};
  addBytesOfSum(&bytes, 1, 0.125);
  CHECK(bytes[0] == 0x81 && bytes[1] == 0x3e);
}
