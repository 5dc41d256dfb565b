// Copies, and extraction and insertion of parts, while more values are live than there are
// registers. A part is a half of a wide number, a lane of a vector or a member of a structure.

#include "check.h"

enum { Live = 36, MostParts = 8 };
typedef uint64_t Parts[Live][MostParts];

/// Each round sets a part of every value from two others, then moves all values along by one.
REFERENCE void stirPlainly(Parts parts, int count, int bits, int rounds) {
  while (rounds--) {
    for (int i = 0; i < Live; ++i)
      parts[i][i % count] = lowBits(
          parts[(i + 1) % Live][(i + 1) % count] + parts[(i + 7) % Live][i / 2 % count], bits);
    uint64_t first[MostParts];
    memcpy(first, parts[0], sizeof first);
    memmove(parts[0], parts[1], (Live - 1) * sizeof first);
    memcpy(parts[Live - 1], first, sizeof first);
  }
}

#if defined __aarch64__
#define SPILL "; st[rp] [^;]*\\[sp"
#define HALVES_OF_DOUBLE "; fmov d[0-9]+, x"
#define LANE_MOVE "; (mov|ld1) (\\{ )?v[0-9]+\\.[hsd]( \\})?\\[[1-7]\\]"
#elif defined __arm__
#define SPILL "; v?str[^;]*\\[sp"
#ifdef __ARM_PCS_VFP
#define HALVES_OF_DOUBLE "; vmov [a-z0-9]+, [a-z0-9]+, d"
#endif
#ifdef __ARM_NEON
#define LANE_MOVE "; vmov\\.(16|32) d[0-9]+\\[[1-3]\\]"
#endif
#else
#define SPILL "; s[wd] [^;]*\\(\\$(sp|fp)\\)"
#ifdef __mips_hard_float
#define HALVES_OF_DOUBLE "; (mfhc1|dmfc1) "
#endif
#endif
// Without such registers, the parts are ordinary words.
#ifndef HALVES_OF_DOUBLE
#define HALVES_OF_DOUBLE SPILL
#endif
#ifndef LANE_MOVE
#define LANE_MOVE SPILL
#endif

static void check(const char *name, void (*stir)(Parts, int), int count, int bits,
                  const char *instruction) {
  FOR_SAMPLES(index) {
    Parts actual = {0}, expected;
    for (int i = 0; i < Live; ++i)
      for (int k = 0; k < count; ++k)
        actual[i][k] = lowBits(sample((index + i * count + k) % SampleCount, bits), bits);
    memcpy(expected, actual, sizeof actual);
    stir(actual, index % 5);
    stirPlainly(expected, count, bits, index % 5);
    expectSameBytes(name, actual, expected, sizeof actual);
  }
  expectCode(name, "%s", SPILL);
  expectCode(name, "%s", instruction);
}

#define UNROLLED(i, limit) _Pragma("unroll") for (int i = 0; i < limit; ++i)

// Passing a value through a call forces it together in the registers that the ABI names.
#define TEST_TYPE(T, count, bits, GET, SET, instruction)                                           \
  SUBJECT T pass##T(T value) {                                                                     \
    return value;                                                                                  \
  }                                                                                                \
  SUBJECT void stir##T(Parts parts, int rounds) {                                                  \
    T live[Live] = {0};                                                                            \
    UNROLLED(i, Live) UNROLLED(k, count) SET(live[i], k, bits, parts[i][k]);                       \
    while (rounds--) {                                                                             \
      UNROLLED(i, Live) {                                                                          \
        uint##bits##_t sum = GET(live[(i + 1) % Live], (i + 1) % count, bits) +                    \
                             GET(live[(i + 7) % Live], i / 2 % count, bits);                       \
        SET(live[i], i % count, bits, sum);                                                        \
        if (i % 3 == 0)                                                                            \
          live[i] = pass##T(live[i]);                                                              \
      }                                                                                            \
      T first = live[0];                                                                           \
      UNROLLED(i, Live - 1) live[i] = live[i + 1];                                                 \
      live[Live - 1] = first;                                                                      \
    }                                                                                              \
    UNROLLED(i, Live) UNROLLED(k, count) parts[i][k] = GET(live[i], k, bits);                      \
  }                                                                                                \
  TEST(T) {                                                                                        \
    check("stir" #T, stir##T, count, bits, instruction);                                           \
  }

#define CAST(T, value) __builtin_bit_cast(T, value)

#define GET_HALF(v, k, bits) (uint##bits##_t)(v >> (k) * bits)
#define SET_HALF(v, k, bits, x)                                                                    \
  v = (v & (__typeof__(v))UINT##bits##_MAX << (1 - (k)) * bits) | (__typeof__(v))(uint##bits##_t)x \
                                                                      << (k) * bits
typedef unsigned _BitInt(128) Wide;
TEST_TYPE(uint64_t, 2, 32, GET_HALF, SET_HALF, SPILL)
TEST_TYPE(Wide, 2, 64, GET_HALF, SET_HALF, SPILL)

#define GET_OF_DOUBLE(v, k, bits) GET_HALF(CAST(uint64_t, v), k, bits)
#define SET_OF_DOUBLE(v, k, bits, x)                                                               \
  do {                                                                                             \
    uint64_t whole = CAST(uint64_t, v);                                                            \
    SET_HALF(whole, k, bits, x);                                                                   \
    v = CAST(double, whole);                                                                       \
  } while (0)
TEST_TYPE(double, 2, 32, GET_OF_DOUBLE, SET_OF_DOUBLE, HALVES_OF_DOUBLE)

#define GET_LANE(v, k, bits) CAST(uint##bits##_t, (__typeof__(v[0])){v[k]})
#define SET_LANE(v, k, bits, x) v[k] = CAST(__typeof__(v[0]), (uint##bits##_t)x)
#define TEST_VECTOR(T, E, count, bits, instruction)                                                \
  typedef E T __attribute__((vector_size(count * sizeof(E))));                                     \
  TEST_TYPE(T, count, bits, GET_LANE, SET_LANE, instruction)
TEST_VECTOR(Shorts8, uint16_t, 8, 16, LANE_MOVE)
TEST_VECTOR(Words2, uint32_t, 2, 32, LANE_MOVE)
TEST_VECTOR(Singles4, float, 4, 32, SPILL)
TEST_VECTOR(Longs2, uint64_t, 2, 64, SPILL)

// The ABIs return these in one register, in several, in FPU registers or through memory.
#define GET_MEMBER(v, k, bits) GET_LANE(v.member, k, bits)
#define SET_MEMBER(v, k, bits, x) SET_LANE(v.member, k, bits, x)
#define TEST_STRUCTURE(T, E, count, bits)                                                          \
  typedef struct {                                                                                 \
    E member[count];                                                                               \
  } T;                                                                                             \
  TEST_TYPE(T, count, bits, GET_MEMBER, SET_MEMBER, SPILL)
TEST_STRUCTURE(ThreeBytes, uint8_t, 3, 8)
TEST_STRUCTURE(ThreeWords, uint32_t, 3, 32)
TEST_STRUCTURE(TwoSingles, float, 2, 32)
TEST_STRUCTURE(ThreeDoubles, double, 3, 64)
