// UBFX and SBFX, from each of the ways in which C spells a bit field.

#include "check.h"

REFERENCE uint32_t field(uint32_t value, int low, int width, int isSigned) {
  uint32_t result = 0;
  for (int bit = 0; bit < 32; ++bit)
    if (bit < width || isSigned)
      result |= (value >> (low + (bit < width ? bit : width - 1)) & 1) << bit;
  return result;
}

static void check(const char *name, uint32_t (*extract)(uint32_t), int low, int width,
                  int isSigned) {
  FOR_SAMPLES(i) {
    uint32_t edgeOfField = sample(i, width) << low | randomBits() % (1U << low);
    expectEqual(name, extract(edgeOfField), field(edgeOfField, low, width, isSigned));
  }
  expectCode(name, "; %cbfx r0, r0, #%d, #%d;", isSigned ? 's' : 'u', low, width);
}

#define TEST_WAY(way, low, width, isSigned, expression)                                            \
  SUBJECT uint32_t way##low##_##width(uint32_t x) {                                                \
    return expression;                                                                             \
  }                                                                                                \
  TEST(way##low##_##width) {                                                                       \
    check(#way #low "_" #width, way##low##_##width, low, width, isSigned);                         \
  }

#ifdef __ARMEB__
#define BITS_BEFORE(low, width) (32 - low - width)
#else
#define BITS_BEFORE(low, width) low
#endif
#define MEMBER(T, low, width)                                                                      \
  (union {                                                                                         \
    uint32_t word;                                                                                 \
    struct {                                                                                       \
      T before : BITS_BEFORE(low, width), member : width,                                          \
                                                   after : 32 - width - BITS_BEFORE(low, width);   \
    };                                                                                             \
  }){x}                                                                                            \
      .member
#define MASK(width) ((1U << width) - 1)

#define TEST_FIELD(low, width)                                                                     \
  TEST_WAY(shiftThenMask, low, width, 0, x >> low & MASK(width))                                   \
  TEST_WAY(maskThenShift, low, width, 0, (x & MASK(width) << low) >> low)                          \
  TEST_WAY(twoShifts, low, width, 0, x << (32 - low - width) >> (32 - width))                      \
  TEST_WAY(twoSignedShifts, low, width, 1, (int32_t)(x << (32 - low - width)) >> (32 - width))     \
  TEST_WAY(member, low, width, 0, MEMBER(unsigned, low, width))                                    \
  TEST_WAY(signedMember, low, width, 1, MEMBER(signed, low, width))

TEST_FIELD(1, 1)
TEST_FIELD(1, 30)
TEST_FIELD(3, 8)
TEST_FIELD(5, 16)
TEST_FIELD(7, 11)
TEST_FIELD(15, 2)
TEST_FIELD(16, 15)
TEST_FIELD(30, 1)
TEST_WAY(narrowingCast, 9, 8, 1, (int8_t)(x >> 9))
TEST_WAY(narrowingCast, 13, 16, 1, (int16_t)(x >> 13))
