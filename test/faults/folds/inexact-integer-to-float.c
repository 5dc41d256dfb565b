// A conversion from an integer that overflows or rounds is not skipped on the way to another type.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"

__attribute__((noinline)) float throughHalf(unsigned char byte) {
  return (_Float16)(byte << 12);
}
__attribute__((noinline)) unsigned long long throughDouble(float f) {
  return (double)(unsigned long long)(long long)f;
}

int main(void) {
  CHECK(throughHalf(OPAQUE(3)) == 3 << 12);
  CHECK(throughHalf(OPAQUE(16)) == __builtin_inff());
  CHECK(throughDouble(OPAQUE(-4097.0f)) == -4096ULL);
}
