// A product with 2^n plus or minus 1 is one addition or subtraction of a shifted register.

#include "check.h"

REFERENCE uint32_t product(uint32_t a, uint32_t b) {
  return a * b;
}

static void check(const char *name, uint32_t (*multiply)(uint32_t), uint32_t factor,
                  const char *instruction, int shift) {
  FOR_SAMPLES(i) {
    uint32_t x = sample(i, 32);
    expectEqual(name, multiply(x), product(x, factor));
  }
  expectCode(name, "; %s(\\.w)? r0, r0, r0, lsl #%d;", instruction, shift);
  expectCode(name, "!; mul");
}

#define TEST_FACTOR(name, n, factor, instruction)                                                  \
  SUBJECT uint32_t name##n(uint32_t x) {                                                           \
    return x * (factor);                                                                           \
  }                                                                                                \
  TEST(name##n) {                                                                                  \
    check(#name #n, name##n, factor, instruction, n);                                              \
  }

#define TEST_POWER(n)                                                                              \
  TEST_FACTOR(above, n, (1U << n) + 1, "add")                                                      \
  TEST_FACTOR(below, n, (1U << n) - 1, "rsb")                                                      \
  TEST_FACTOR(minusAbove, n, -((1U << n) + 1), "add")                                              \
  TEST_FACTOR(minusBelow, n, -((1U << n) - 1), "sub")

TEST_FACTOR(above, 1, 3, "add")
TEST_FACTOR(above, 2, 5, "add")
TEST_POWER(3)
TEST_POWER(4)
TEST_POWER(8)
TEST_POWER(15)
TEST_POWER(16)
TEST_POWER(23)
TEST_POWER(30)
TEST_FACTOR(below, 31, INT32_MAX, "rsb")
TEST_FACTOR(aboveShifted, 5, 33 << 7, "add")
TEST_FACTOR(belowShifted, 6, 63 << 20, "rsb")
