// Every NaN that is made at compile time, by compiler-rt or by the C library
// must be as quiet as the CPU's own.
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __mips_nan2008
enum { Quiet = 1, Signaling = 0 };
#else
enum { Quiet = 0, Signaling = 1 };
#endif

// In mips-nan-divide.c, so that only LTO can fold them.
double divide(double dividend, double divisor);
float narrow(double value);

static int failures;

static void check(int holds, const char *type, const char *what) {
  if (!holds) {
    printf("%s: %s\n", type, what);
    ++failures;
  }
}

// The first bit of the fraction, read without any floating-point operation.
static int firstBit(const void *value, size_t size) {
  size_t fromTop = size == 4 ? 9 : size == 8 ? 12 : 16;
  size_t byte = fromTop / 8;
  if (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__)
    byte = size - 1 - byte;
  return ((const unsigned char *)value)[byte] >> (7 - fromTop % 8) & 1;
}

// Checks the value both where the optimizer can see it and where it cannot.
#define EXPECT(kind, type, expression)                                                             \
  do {                                                                                             \
    type seen = (type)(expression);                                                                \
    volatile type hidden = seen;                                                                   \
    check(isnan(hidden) && firstBit(&seen, sizeof seen) == (kind) &&                               \
              __builtin_issignaling(seen) == ((kind) == Signaling) &&                              \
              __builtin_issignaling(hidden) == ((kind) == Signaling),                              \
          #type, #expression);                                                                     \
  } while (0)

#define CHECK_TYPE(type, suffix)                                                                   \
  do {                                                                                             \
    static const type initialized[] = {0.0F / 0.0F, NAN, -NAN, NAN + 1, __builtin_nanl("")};       \
    for (size_t i = 0; i < sizeof initialized / sizeof(type); ++i)                                 \
      EXPECT(Quiet, type, initialized[i]);                                                         \
    type zero = 0, infinity = INFINITY;                                                            \
    EXPECT(Quiet, type, zero / zero);                                                              \
    EXPECT(Quiet, type, infinity - infinity);                                                      \
    EXPECT(Quiet, type, (infinity * zero));                                                        \
    EXPECT(Quiet, type, fmod##suffix(1, zero));                                                    \
    EXPECT(Quiet, type, sqrt##suffix(zero - 1));                                                   \
    EXPECT(Quiet, type, nan##suffix(""));                                                          \
    EXPECT(Quiet, type, __builtin_nan##suffix("1"));                                               \
    EXPECT(Quiet, type, __builtin_nanl("1"));                                                      \
    EXPECT(Quiet, type, divide(0, 0));                                                             \
    EXPECT(Quiet, type, narrow(NAN));                                                              \
    EXPECT(Quiet, type, strtod("nan", NULL));                                                      \
    EXPECT(Signaling, type, __builtin_nans##suffix(""));                                           \
    EXPECT(Quiet, type, __builtin_nans##suffix("") + 1);                                           \
    volatile type liveZero = 0, liveInfinity = INFINITY, liveNaN = NAN,                            \
                  liveSignaling = __builtin_nans##suffix("");                                      \
    volatile long double liveLowPayload = __builtin_nanl("1");                                     \
    EXPECT(Quiet, type, liveZero + NAN);                                                           \
    EXPECT(Quiet, type, liveZero / liveZero);                                                      \
    EXPECT(Quiet, type, liveInfinity - liveInfinity);                                              \
    EXPECT(Quiet, type, (liveInfinity * liveZero));                                                \
    EXPECT(Quiet, type, liveNaN + 1);                                                              \
    EXPECT(Quiet, type, 3 * liveNaN);                                                              \
    EXPECT(Quiet, type, liveNaN / 3);                                                              \
    EXPECT(Quiet, type, liveSignaling + 1);                                                        \
    EXPECT(Quiet, type, (float)liveNaN);                                                           \
    EXPECT(Quiet, type, liveLowPayload);                                                           \
  } while (0)

int main(void) {
  CHECK_TYPE(float, f);
  CHECK_TYPE(double, );
  CHECK_TYPE(long double, l);

#ifdef __mips_hard_float
  // The FPU has the last word: a quiet NaN raises nothing.
  volatile double folded = NAN;
  feclearexcept(FE_INVALID);
  folded = folded + 1;
  check(!fetestexcept(FE_INVALID), "double", "NAN + 1 raises FE_INVALID");
#endif
  return failures != 0;
}
