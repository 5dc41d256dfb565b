// Operations obey the rounding mode, and raise exceptions between the calls that clear and test.
// Targets: mips-linux-musl mipsisa32r6el-linux-musl mips64el-linux-muslabi64
// Flags: -O2
// Flags: -O0
// Flags: -O2 -frounding-math -DONLY_ROUNDING
// Targets: armv7-linux-musleabihf thumbv7em-none-eabihf aarch64-linux-musl
// Flags: -O2
// Flags: -O0
// Flags: -O2 -frounding-math -DONLY_ROUNDING
#include "check.h"
#include <fenv.h>
#include <math.h>

#ifndef ONLY_ROUNDING
#pragma STDC FENV_ACCESS ON
#endif

// The operands are read once, so that only the mode tells the two computations apart.
#define ROUNDS(Type, expression)                                                                   \
  do {                                                                                             \
    fesetround(FE_DOWNWARD);                                                                       \
    Type down = (expression);                                                                      \
    fesetround(FE_UPWARD);                                                                         \
    Type up = (expression);                                                                        \
    fesetround(FE_TONEAREST);                                                                      \
    CHECK(down < up);                                                                              \
  } while (0)

#define RAISES(flags, expression, value)                                                           \
  do {                                                                                             \
    feclearexcept(FE_ALL_EXCEPT);                                                                  \
    __auto_type result = (expression);                                                             \
    int raised = fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);                            \
    CHECK(raised == (flags) && (value));                                                           \
  } while (0)

#define TEST(Type, tiny)                                                                           \
  __attribute__((noinline)) static void Type##Rounding(Type one, Type three, unsigned zero) {      \
    ROUNDS(Type, (Type)1 / 3);                                                                     \
    ROUNDS(Type, one / three);                                                                     \
    ROUNDS(Type, one + tiny);                                                                      \
    ROUNDS(Type, one - tiny);                                                                      \
    ROUNDS(Type, (Type)0.1f * three * (Type)1.1f * (Type)1.3f);                                    \
    fesetround(FE_DOWNWARD);                                                                       \
    Type fromUnsigned = zero, fromSigned = (int)zero;                                              \
    fesetround(FE_TONEAREST);                                                                      \
    CHECK(!signbit(fromUnsigned) && !signbit(fromSigned));                                         \
    CHECK((Type)(zero - 0x100) == 0xffffff00p0);                                                   \
    CHECK((unsigned)(three * 0x40000000) == 0xc0000000);                                           \
  }                                                                                                \
  __attribute__((noinline)) static void Type##Exceptions(Type one, Type zero, Type nan) {          \
    RAISES(FE_DIVBYZERO, one / zero, isinf(result));                                               \
    RAISES(FE_INVALID, (int)nan, ((void)result, 1));                                               \
    RAISES(FE_INVALID, (int)nan, ((void)result, 1));                                               \
    RAISES(0, (unsigned)one, result == 1);                                                         \
    RAISES(FE_INVALID, nan < one, !result);                                                        \
    RAISES(FE_INVALID, nan < one, !result);                                                        \
    RAISES(FE_INVALID, nan >= one, !result);                                                       \
    RAISES(0, nan == one, !result);                                                                \
    RAISES(0, nan != one, result);                                                                 \
    RAISES(0, isgreater(nan, one), !result);                                                       \
    RAISES(0, islessgreater(zero, one), result);                                                   \
    RAISES(0, one > zero, result);                                                                 \
    RAISES(0, one <= zero, !result);                                                               \
  }

// Doubles in software have neither modes nor flags.
#if !defined __ARM_FP || __ARM_FP & 8
#define HAS_DOUBLES
TEST(double, 0x1p-60)
#endif
TEST(float, 0x1p-30f)

int main(void) {
  int odd = OPAQUE(0x1000001);
  unsigned large = OPAQUE(0x80000001);
  ROUNDS(float, odd);
  ROUNDS(float, large);
  CHECK(fmaf(OPAQUE(2.0f), 3, 4) == 10);
  floatRounding(OPAQUE(1), OPAQUE(3), OPAQUE(0));
#ifndef ONLY_ROUNDING
  floatExceptions(OPAQUE(1), OPAQUE(0), OPAQUE(NAN));
#endif

#ifdef HAS_DOUBLES
  double tenth = OPAQUE(0.1);
  ROUNDS(float, tenth);
  doubleRounding(OPAQUE(1), OPAQUE(3), OPAQUE(0));
#ifndef ONLY_ROUNDING
  doubleExceptions(OPAQUE(1), OPAQUE(0), OPAQUE(NAN));
#endif
#endif

#ifdef __LP64__
  long wide = OPAQUE(0x4000000000000001);
  unsigned long wider = OPAQUE(0x8000000000000001);
  ROUNDS(float, wide);
  ROUNDS(double, wide);
  ROUNDS(float, wider);
  ROUNDS(double, wider);
#endif
}
