// The machine combiner, which fuses a multiply with the addition or subtraction that follows it,
// and reorders subtractions. Clang leaves floating-point fusing to it at -O3 -ffp-contract=fast.

#include "check.h"

#include <math.h>

// Scalars are treated as vectors of one lane. Each subject computes, in every lane, a product of a
// and b and an addend c, each of them perhaps negated.
typedef struct {
  const char *name;
  void (*function)(void *result, const void *a, const void *b, const void *c);
  int bits, lanes, isFloat;
  int productSign, addendSign;
  int laneOfB;      ///< The lane that every product uses, or OwnLane.
  int64_t constant; ///< If not 0, this stands for c.
} Case;

enum { OwnLane = -1 };

typedef union {
  _Alignas(16) uint8_t u8[16];
  uint16_t u16[8];
  uint32_t u32[4];
  uint64_t u64[2];
  _Float16 f16[8];
  float f32[4];
  double f64[2];
} Vector;

REFERENCE uint64_t integerAt(const Vector *v, int bits, int i) {
  return bits == 8 ? v->u8[i] : bits == 16 ? v->u16[i] : bits == 32 ? v->u32[i] : v->u64[i];
}

REFERENCE double floatAt(const Vector *v, int bits, int i) {
  return bits == 16 ? v->f16[i] : bits == 32 ? v->f32[i] : v->f64[i];
}

static Vector sampleVector(const Case *c, int index) {
  Vector v;
  for (int i = 0; i < 128 / c->bits; ++i) {
    uint64_t value = (c->isFloat ? floatSample : sample)((index + 5 * i) % SampleCount, c->bits);
    if (c->bits == 8)
      v.u8[i] = value;
    else if (c->bits == 16)
      v.u16[i] = value;
    else if (c->bits == 32)
      v.u32[i] = value;
    else
      v.u64[i] = value;
  }
  return v;
}

/// Rounds once. A long double holds the exact result for halves.
REFERENCE double fused(int bits, double a, double b, double c) {
  return bits == 16   ? (_Float16)((long double)a * b + c)
         : bits == 32 ? fmaf(a, b, c)
                      : fma(a, b, c);
}

static uint64_t bitsOf(double value) {
  return (Vector){.f64 = {isnan(value) ? NAN : value}}.u64[0];
}

REFERENCE void checkLane(const Case *c, const Vector *result, const Vector in[3], int i) {
  int bits = c->bits, j = c->laneOfB == OwnLane ? i : c->laneOfB;
  if (c->isFloat) {
    double expected = fused(bits, c->productSign * floatAt(&in[0], bits, i),
                            floatAt(&in[1], bits, j), c->addendSign * floatAt(&in[2], bits, i));
    expectEqual(c->name, bitsOf(floatAt(result, bits, i)), bitsOf(expected));
    return;
  }
  uint64_t product = integerAt(&in[0], bits, i) * integerAt(&in[1], bits, j);
  uint64_t addend = c->constant ? c->constant : integerAt(&in[2], bits, i);
  expectEqual(c->name, integerAt(result, bits, i),
              lowBits(c->productSign * product + c->addendSign * addend, bits));
}

static void check(const Case *c, const char *code) {
  for (int round = 0; round < 500; ++round) {
    Vector in[3], result;
    for (int k = 0; k < 3; ++k)
      in[k] = sampleVector(c, randomBits() % SampleCount);
    c->function(&result, &in[0], &in[1], &in[2]);
    for (int i = 0; i < c->lanes; ++i)
      checkLane(c, &result, in, i);
  }
  expectCode(c->name, "%s", code);
}

#define TEST_CASE(name, T, E, expression, code, ...)                                               \
  SUBJECT T name(T a, T b, T c) {                                                                  \
    return expression;                                                                             \
  }                                                                                                \
  static void name##Call(void *result, const void *a, const void *b, const void *c) {              \
    T in[3], out;                                                                                  \
    memcpy(&in[0], a, sizeof(T)), memcpy(&in[1], b, sizeof(T)), memcpy(&in[2], c, sizeof(T));      \
    out = name(in[0], in[1], in[2]);                                                               \
    memcpy(result, &out, sizeof(T));                                                               \
  }                                                                                                \
  TEST(name) {                                                                                     \
    check(&(Case){#name, name##Call, 8 * sizeof(E), sizeof(T) / sizeof(E), (E) - 1 < 0,            \
                  __VA_ARGS__},                                                                    \
          code);                                                                                   \
  }

// MADD and MSUB have no immediate form, so the constant is first moved into a register.
#define TEST_CONSTANT(name, T, k)                                                                  \
  TEST_CASE(T##Plus##name, T, T, a *b + k, "; mov .*; madd ", 1, 1, OwnLane, k)                    \
  TEST_CASE(T##Minus##name, T, T, a *b - k, "; mov .*; madd ", 1, -1, OwnLane, k)                  \
  TEST_CASE(T##From##name, T, T, k - a * b, "; mov .*; msub ", -1, 1, OwnLane, k)

#define TEST_SCALAR(T)                                                                             \
  TEST_CASE(T##Add, T, T, a *b + c, "; madd ", 1, 1, OwnLane)                                      \
  TEST_CASE(T##From, T, T, c - a * b, "; msub ", -1, 1, OwnLane)                                   \
  TEST_CASE(T##Minus, T, T, a *b - c, "; neg .*; madd ", 1, -1, OwnLane)                           \
  TEST_CONSTANT(One, T, 1)                                                                         \
  TEST_CONSTANT(Largest, T, 4095)                                                                  \
  TEST_CONSTANT(Shifted, T, 0x5000)

TEST_SCALAR(uint32_t)
TEST_SCALAR(uint64_t)

// `f` is "f" or "", and `operand` matches the instruction's last operand.
#define TEST_SIGNS(name, T, E, factor, lane, f, operand)                                           \
  TEST_CASE(name##Add, T, E, a *factor + c, "; " f "mla [^;]*" operand ";", 1, 1, lane)            \
  TEST_CASE(name##From, T, E, c - a * factor, "; " f "mls [^;]*" operand ";", -1, 1, lane)         \
  TEST_CASE(name##Minus, T, E, a *factor - c, "; " f "neg .*; " f "mla [^;]*" operand ";", 1, -1,  \
            lane)

#define TEST_VECTOR(T, E, lanes, f, letter)                                                        \
  typedef E T __attribute__((vector_size(lanes * sizeof(E))));                                     \
  TEST_SIGNS(T, T, E, b, OwnLane, f, "\\." #lanes letter)

#define TEST_VECTOR_AND_ELEMENT(T, E, lanes, f, letter, lane)                                      \
  TEST_VECTOR(T, E, lanes, f, letter)                                                              \
  TEST_SIGNS(T##ByElement, T, E, b[lane], lane, f, "\\." letter "\\[" #lane "\\]")

TEST_VECTOR(Bytes8, uint8_t, 8, "", "b")
TEST_VECTOR(Bytes16, uint8_t, 16, "", "b")
TEST_VECTOR_AND_ELEMENT(Shorts4, uint16_t, 4, "", "h", 3)
TEST_VECTOR_AND_ELEMENT(Shorts8, uint16_t, 8, "", "h", 6)
TEST_VECTOR_AND_ELEMENT(Words2, uint32_t, 2, "", "s", 1)
TEST_VECTOR_AND_ELEMENT(Words4, uint32_t, 4, "", "s", 2)
TEST_VECTOR_AND_ELEMENT(Halves4, _Float16, 4, "f", "h", 2)
TEST_VECTOR_AND_ELEMENT(Halves8, _Float16, 8, "f", "h", 7)
TEST_VECTOR_AND_ELEMENT(Singles2, float, 2, "f", "s", 1)
TEST_VECTOR_AND_ELEMENT(Singles4, float, 4, "f", "s", 3)
TEST_VECTOR_AND_ELEMENT(Doubles2, double, 2, "f", "d", 1)

// a - (b + c) becomes two subtractions, of which the first need not wait for the slow term.
#define TEST_SUBTRACT_SUM(name, T, sum)                                                            \
  SUBJECT T name(T a, T quick, T dividend, T divisor) {                                            \
    T slow = dividend / divisor;                                                                   \
    return a - (sum);                                                                              \
  }                                                                                                \
  TEST(name) {                                                                                     \
    FOR_SAMPLES(i) FOR_SAMPLES(j) {                                                                \
      T a = sample(i, 8 * sizeof(T)), b = sample(j, 8 * sizeof(T)), c = randomBits();              \
      volatile T divisor = j + 1, total = b + c / divisor;                                         \
      expectEqual(#name, name(a, b, c, divisor), (T)(a - total));                                  \
    }                                                                                              \
    expectCode(#name, "; sub [wx][0-9]+, [wx]0, [wx]1;.* sub ");                                   \
    expectCode(#name, "!; add ");                                                                  \
  }

TEST_SUBTRACT_SUM(slowFirst32, uint32_t, slow + quick)
TEST_SUBTRACT_SUM(slowSecond32, uint32_t, quick + slow)
TEST_SUBTRACT_SUM(slowFirst64, uint64_t, slow + quick)
TEST_SUBTRACT_SUM(slowSecond64, uint64_t, quick + slow)
