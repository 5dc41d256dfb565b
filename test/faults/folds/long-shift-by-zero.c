// A 64-bit shift by zero moves no bits from one half to the other.
// Targets: armv7-linux-musleabihf
// Flags: -O2
// Flags: -O2 -mthumb
#include "check.h"

__attribute__((noinline)) unsigned long long first_bit_of_half(unsigned bit) {
  return 1ULL << (bit & 32);
}

__attribute__((noinline)) int reaches_bit_31(unsigned amount) {
  return 0xffffffff00000000 >> amount >> 31 & 1;
}

__attribute__((noinline)) long long down(long long value, unsigned amount) {
  return value >> amount;
}

int main(void) {
  CHECK(first_bit_of_half(OPAQUE(5u)) == 1);
  CHECK(first_bit_of_half(OPAQUE(37u)) == 1ULL << 32);
  CHECK(!reaches_bit_31(OPAQUE(0u)));
  CHECK(reaches_bit_31(OPAQUE(1u)));
  CHECK(down(OPAQUE(0x500000002LL), OPAQUE(0u)) == 0x500000002);
  CHECK(down(OPAQUE(0x500000002LL), OPAQUE(1u)) == 0x280000001);
}
