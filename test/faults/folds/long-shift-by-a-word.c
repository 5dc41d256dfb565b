// A shift of a two-register integer by a register's width or more moves one half into the other.
// Targets: mipsel-linux-musl mips64-linux-muslabi64
// Flags: -O2
#include "check.h"

#ifdef __SIZEOF_INT128__
typedef unsigned __int128 Wide;
#else
typedef unsigned long long Wide;
#endif
enum { HALF = sizeof(Wide) * 4 };

__attribute__((noinline)) Wide half_of_one(unsigned bit) {
  return (Wide)1 >> (bit & HALF);
}

__attribute__((noinline)) int reaches_high_half(unsigned amount) {
  return ~(Wide)0 >> amount >> HALF & 1;
}

__attribute__((noinline)) Wide up(Wide value, unsigned amount) {
  return value << amount;
}

int main(void) {
  CHECK(half_of_one(OPAQUE(0u)) == 1);
  CHECK(half_of_one(OPAQUE(HALF + 0u)) == 0);
  CHECK(reaches_high_half(OPAQUE(HALF - 1u)));
  CHECK(!reaches_high_half(OPAQUE(HALF + 0u)));
  CHECK(up(OPAQUE(3u), OPAQUE(HALF + 1u)) == (Wide)6 << HALF);
}
