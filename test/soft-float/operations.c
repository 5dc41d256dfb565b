// Prints a hash of the results for each block of operands and each operation. Block 0 holds the
// edge values. With SHOWN_BLOCK and SHOWN_OPERATION, it prints those operands and results instead.

#include "values.h"

#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#ifdef __FLT16_MANT_DIG__
typedef _Float16 half;
#else
typedef __fp16 half;
#endif

#ifdef __x86_64__
typedef __float128 quad;
quad fmaf128(quad, quad, quad), sqrtf128(quad);
#define fmal fmaf128
#define sqrtl sqrtf128
#else
typedef long double quad;
#endif

#ifdef HAS_QUAD
#define IF_QUAD(...) __VA_ARGS__
#else
#define IF_QUAD(...)
#endif

#ifdef HAS_INT128
#define IF_INT128(...) __VA_ARGS__
typedef __int128 int128_t;
typedef unsigned __int128 uint128_t;
#else
#define IF_INT128(...)
#endif

enum { BlockSize = 10000, MostOperations = 192 };

static const Format halfFormat = {5, 10}, floatFormat = {8, 23}, doubleFormat = {11, 52};
IF_QUAD(static const Format quadFormat = {15, 112};)

typedef struct {
  const char *name;
  uint32_t hash;
} Operation;

static Operation operations[MostOperations];
static int block;
static Bits operands[3];

#ifdef SHOWN_OPERATION
static void show(Bits bits) {
  printf(" %08lx%08lx%08lx%08lx", (unsigned long)(bits.high >> 32),
         (unsigned long)(uint32_t)bits.high, (unsigned long)(bits.low >> 32),
         (unsigned long)(uint32_t)bits.low);
}

static void record(int index, const char *name, Bits result) {
  (void)index;
  if (block != SHOWN_BLOCK || strcmp(name, SHOWN_OPERATION) != 0)
    return;
  for (int i = 0; i < 3; ++i)
    show(operands[i]);
  printf(" gives");
  show(result);
  printf("\n");
}
#else
__attribute__((noinline)) static void record(int index, const char *name, Bits result) {
  const uint32_t words[] = {result.high >> 32, result.high, result.low >> 32, result.low};
  uint32_t hash = operations[index].hash;
  for (int i = 0; i < 4; ++i) {
    hash = (hash ^ words[i]) * 0x9e3779b1 + 1;
    hash ^= hash >> 15;
  }
  operations[index] = (Operation){name, hash};
}
#endif

enum { IsBigEndian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };

static void store(void *value, size_t size, Bits bits) {
  uint64_t words[2] = {IsBigEndian ? bits.high : bits.low, IsBigEndian ? bits.low : bits.high};
  memcpy(value, (char *)words + (IsBigEndian ? sizeof words - size : 0), size);
}

static Bits load(const void *value, size_t size) {
  uint64_t words[2] = {0, 0};
  memcpy((char *)words + (IsBigEndian ? sizeof words - size : 0), value, size);
  return (Bits){words[!IsBigEndian], words[IsBigEndian]};
}

// The sign and the payload of a NaN differ between CPUs.
static Bits canonical(Format format, Bits bits) {
  return isNaN(format, bits) ? lowOnes(128) : bits;
}

#define OPERAND(Type, name, bits)                                                                  \
  Type name;                                                                                       \
  store(&name, sizeof name, bits)

#define INTEGER_RESULT(Type, name, expression)                                                     \
  do {                                                                                             \
    Type result = expression;                                                                      \
    record(__COUNTER__, name, load(&result, sizeof result));                                       \
  } while (0)

#define FLOAT_RESULT(Type, name, expression)                                                       \
  do {                                                                                             \
    Type result = expression;                                                                      \
    record(__COUNTER__, name, canonical(Type##Format, load(&result, sizeof result)));              \
  } while (0)

// A conversion is undefined unless the value fits.
static int fits(Format format, Parts parts, int width, int isSigned) {
  int exponent = parts.exponent - biasOf(format);
  if (exponent > biasOf(format))
    return 0;
  if (!isSigned)
    return exponent < (parts.negative ? 0 : width);
  return exponent < width - 1 ||
         (exponent == width - 1 && parts.negative && !parts.fraction.high && !parts.fraction.low);
}

#define TO_INTEGERS(Type, width)                                                                   \
  if (fits(Type##Format, first, width, 1))                                                         \
    INTEGER_RESULT(int##width##_t, #Type " to-int" #width, a);                                     \
  if (fits(Type##Format, first, width, 0))                                                         \
  INTEGER_RESULT(uint##width##_t, #Type " to-uint" #width, a)

#define TO_FLOATS(name, value)                                                                     \
  FLOAT_RESULT(half, name " to-half", value);                                                      \
  FLOAT_RESULT(float, name " to-float", value);                                                    \
  FLOAT_RESULT(double, name " to-double", value);                                                  \
  IF_QUAD(FLOAT_RESULT(quad, name " to-quad", value))

#define CONVERSIONS(Type)                                                                          \
  TO_FLOATS(#Type, a);                                                                             \
  TO_INTEGERS(Type, 32);                                                                           \
  TO_INTEGERS(Type, 64);                                                                           \
  IF_INT128(TO_INTEGERS(Type, 128))

#define DEFINE_OPERATIONS(Type, suffix)                                                            \
  static void operateOn_##Type(Parts first, Parts second, Parts third) {                           \
    OPERAND(Type, a, operands[0] = encode(Type##Format, first));                                   \
    OPERAND(Type, b, operands[1] = encode(Type##Format, second));                                  \
    OPERAND(Type, c, operands[2] = encode(Type##Format, third));                                   \
    FLOAT_RESULT(Type, #Type " add", a + b);                                                       \
    FLOAT_RESULT(Type, #Type " subtract", a - b);                                                  \
    FLOAT_RESULT(Type, #Type " multiply", (a * b));                                                \
    FLOAT_RESULT(Type, #Type " divide", a / b);                                                    \
    FLOAT_RESULT(Type, #Type " sqrt", sqrt##suffix(a));                                            \
    FLOAT_RESULT(Type, #Type " fma", fma##suffix(a, b, c));                                        \
    FLOAT_RESULT(Type, #Type " fma-cancelling", fma##suffix(a, b, -(a * b)));                      \
    INTEGER_RESULT(int, #Type " equal", a == b);                                                   \
    INTEGER_RESULT(int, #Type " less", a < b);                                                     \
    INTEGER_RESULT(int, #Type " at-most", a <= b);                                                 \
    INTEGER_RESULT(int, #Type " greater", a > b);                                                  \
    INTEGER_RESULT(int, #Type " at-least", a >= b);                                                \
    INTEGER_RESULT(int, #Type " unordered", isunordered(a, b) != 0);                               \
    CONVERSIONS(Type);                                                                             \
  }

DEFINE_OPERATIONS(float, f)
DEFINE_OPERATIONS(double, )
IF_QUAD(DEFINE_OPERATIONS(quad, l))

static void operateOnHalf(int bits) {
  Parts first = {bits >> 15, bits >> 10 & 31, {0, bits & 1023}};
  OPERAND(half, a, operands[0] = encode(halfFormat, first));
  CONVERSIONS(half);
}

// Division is here because rows without the instruction take it from the same library.
#define INTEGER_OPERATIONS(Type, width)                                                            \
  do {                                                                                             \
    OPERAND(Type##_t, a,                                                                           \
            operands[0] = randomBits(randomBelow(2) ? width : 1 + randomBelow(width)));            \
    OPERAND(Type##_t, b, operands[1] = randomBits(1 + randomBelow(width)));                        \
    TO_FLOATS(#Type, a);                                                                           \
    if (b != 0 && b != (Type##_t)(-1)) {                                                           \
      INTEGER_RESULT(Type##_t, #Type " divide", a / b);                                            \
      INTEGER_RESULT(Type##_t, #Type " remainder", a % b);                                         \
    }                                                                                              \
  } while (0)

static void operateOnIntegers(void) {
  INTEGER_OPERATIONS(int32, 32);
  INTEGER_OPERATIONS(uint32, 32);
  INTEGER_OPERATIONS(int64, 64);
  INTEGER_OPERATIONS(uint64, 64);
  IF_INT128(INTEGER_OPERATIONS(int128, 128));
  IF_INT128(INTEGER_OPERATIONS(uint128, 128));
}

#ifdef HAS_QUAD
// Every row with this type has an FPU for the narrower ones, whose settings then hold for it too.
static void recordExceptions(int index, const char *name, Format format, Bits result, int raised) {
  // CPUs differ on whether a result that is rounded up to the least normal number has underflowed.
  Bits leastNormal = oneBit(format.fractionBits);
  result = both(result, lowOnes(format.exponentBits + format.fractionBits));
  if (result.high == leastNormal.high && result.low == leastNormal.low)
    raised &= ~FE_UNDERFLOW;
  const int kinds[] = {FE_INVALID, FE_DIVBYZERO, FE_OVERFLOW, FE_UNDERFLOW, FE_INEXACT};
  Bits digits = {0, 0};
  for (int i = 0; i < 5; ++i)
    digits.low = digits.low << 4 | !!(raised & kinds[i]);
  record(index, name, digits);
}

// The operands and the result are volatile, which keeps the operation between the two calls.
#define IN_ENVIRONMENT(Type, name, expression)                                                     \
  do {                                                                                             \
    feclearexcept(FE_ALL_EXCEPT);                                                                  \
    volatile Type kept = expression;                                                               \
    int raised = fetestexcept(FE_ALL_EXCEPT);                                                      \
    Type value = kept;                                                                             \
    FLOAT_RESULT(Type, name "-directed", value);                                                   \
    recordExceptions(__COUNTER__, name "-exceptions", Type##Format, load(&value, sizeof value),    \
                     raised);                                                                      \
  } while (0)

// Which NaNs signal differs between CPUs, so only the usual quiet one takes part.
static quad operandAt(int index, Parts parts) {
  OPERAND(quad, value, operands[index] = encode(quadFormat, parts));
  return isNaN(quadFormat, operands[index]) ? NAN : value;
}

static void operateInEnvironment(Parts first, Parts second, Parts third) {
  const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  volatile quad a = operandAt(0, first), b = operandAt(1, second), c = operandAt(2, third);
  fesetround(modes[randomBelow(4)]);
  IN_ENVIRONMENT(quad, "quad add", a + b);
  IN_ENVIRONMENT(quad, "quad subtract", a - b);
  IN_ENVIRONMENT(quad, "quad multiply", (a * b));
  IN_ENVIRONMENT(quad, "quad divide", a / b);
  IN_ENVIRONMENT(double, "quad to-double", a);
  IN_ENVIRONMENT(float, "quad to-float", a);
  IN_ENVIRONMENT(float, "quad equal", a == b);
  IN_ENVIRONMENT(float, "quad less", a < b);
  IN_ENVIRONMENT(float, "quad at-least", a >= b);
  FLOAT_RESULT(quad, "quad fma-directed", (volatile quad){fmal(a, b, c)});

  OPERAND(int128_t, bits, operands[0] = randomBits(128));
  volatile int128_t integer = bits;
  IN_ENVIRONMENT(quad, "int128 to-quad", integer);
  IN_ENVIRONMENT(double, "int128 to-double", integer);
  IN_ENVIRONMENT(float, "uint128 to-float", (uint128_t)integer);
  fesetround(FE_TONEAREST);
}
#endif

_Static_assert(__COUNTER__ <= MostOperations, "each operation needs a hash");

static void runBlockOf(Format format, void (*operate)(Parts, Parts, Parts)) {
  for (int i = 0; i < (block == 0 ? EdgeCount * EdgeCount : BlockSize); ++i) {
    if (block == 0) {
      operate(edge(format, i / EdgeCount), edge(format, i % EdgeCount),
              edge(format, randomBelow(EdgeCount)));
    } else {
      Parts first = randomFirst(format), second = randomSecond(format, first);
      operate(first, second, randomAddend(format, first, second));
    }
  }
}

int main(void) {
  for (block = 0; block <= BLOCKS; ++block) {
    randomState = (block + 1) * UINT64_C(0x9e3779b97f4a7c15);
    memset(operations, 0, sizeof operations);
    runBlockOf(floatFormat, operateOn_float);
    runBlockOf(doubleFormat, operateOn_double);
    IF_QUAD(runBlockOf(quadFormat, operateOn_quad));
    IF_QUAD(runBlockOf(quadFormat, operateInEnvironment));
    for (int i = 0; i < BlockSize; ++i)
      operateOnIntegers();
    for (int bits = 0; block == 0 && bits <= UINT16_MAX; ++bits)
      operateOnHalf(bits);

    for (int i = 0; i < MostOperations; ++i)
      if (operations[i].name)
        printf("%d %s %08lx\n", block, operations[i].name, (unsigned long)operations[i].hash);
  }
}
