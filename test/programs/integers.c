#include "check.h"

#include <inttypes.h>

static void testDivision(void) {
  CHECK(OPAQUE(-1000003) / OPAQUE(17) == -58823 && OPAQUE(-1000003) % OPAQUE(17) == -12);
  CHECK(OPAQUE(4000000000U) / OPAQUE(7U) == 571428571 && OPAQUE(4000000000U) % OPAQUE(7U) == 3);

  // Quotient and remainder both fill two words, so that swapped halves show.
  int64_t dividend = OPAQUE(-0x7123456789abcdef);
  CHECK(dividend / OPAQUE(1000003) == -0x7123456789abcdef / 1000003);
  CHECK(dividend % OPAQUE(0x1234567891) == -0x7123456789abcdef % 0x1234567891);
  uint64_t large = OPAQUE(0xfedcba9876543210);
  CHECK(large / OPAQUE(1000003U) == 0xfedcba9876543210 / 1000003);
  CHECK(large % OPAQUE(0x1234567891) == 0xfedcba9876543210 % 0x1234567891);
}

static void testBits(void) {
  uint64_t value = OPAQUE(UINT64_C(0x0123456789abcd00));
  CHECK(value << OPAQUE(36) == 0x9abcd00000000000 && value >> OPAQUE(4) == 0x00123456789abcd0);
  CHECK(OPAQUE(INT64_MIN) >> OPAQUE(40) == -0x800000);
  CHECK(__builtin_clzll(value) == 7 && __builtin_ctzll(value) == 8);
  CHECK(__builtin_popcountll(value) == 25 && __builtin_bswap64(value) == 0x00cdab8967452301);
}

static void testMultiplication(void) {
  int64_t product = 0;
  CHECK(!__builtin_mul_overflow(OPAQUE(-3037000499), OPAQUE(3037000499), &product));
  CHECK(product == -9223372030926249001);
  CHECK(__builtin_mul_overflow(OPAQUE(3037000500), OPAQUE(3037000500), &product));
#ifdef __SIZEOF_INT128__
  __uint128_t square = (__uint128_t)OPAQUE(UINT64_MAX) * UINT64_MAX;
  CHECK((square + 5) / OPAQUE(UINT64_MAX) == UINT64_MAX && (square + 5) % OPAQUE(UINT64_MAX) == 5);
  CHECK((double)square == 0x1p128 && (__int128_t)OPAQUE(-0x1p100L) == -((__int128_t)1 << 100));
#endif
}

int main(void) {
  testDivision();
  testBits();
  testMultiplication();
  CHECK_FORMAT("-9223372036854775808", "%" PRId64, INT64_MIN);
  CHECK(strtoull("18446744073709551615", NULL, 10) == UINT64_MAX);
}
