// Complex functions keep the signs of zeros, and are accurate for tiny, huge and infinite values.
// Targets: main
// Flags: -O2 -fno-builtin -lm

#include "check.h"

#include <complex.h>
#include <float.h>
#include <math.h>

static int isNear(long double value, long double expected, long double epsilon) {
  if (!signbit(value) != !signbit(expected))
    return 0;
  return value == expected || fabsl(value / expected - 1) <= 4 * epsilon;
}

#define DEFINE_CHECKS(Real, f, LIMIT)                                                              \
  static int is##f(Real complex value, Real real, Real imaginary) {                                \
    return isNear(creal##f(value), real, LIMIT##_EPSILON) &&                                       \
           isNear(cimag##f(value), imaginary, LIMIT##_EPSILON);                                    \
  }                                                                                                \
                                                                                                   \
  static Real complex make##f(Real real, Real imaginary) {                                         \
    return __builtin_complex(real, imaginary);                                                     \
  }                                                                                                \
                                                                                                   \
  static void check##f(void) {                                                                     \
    const Real right = atan2##f(1, 0), tiny = LIMIT##_EPSILON / 8, huge = LIMIT##_MAX;             \
    const Real least = LIMIT##_TRUE_MIN, logHuge = log##f(huge) + log##f(2) / 2;                   \
    CHECK(is##f(catan##f(make##f(1, -0.0)), right / 2, -0.0));                                     \
    CHECK(is##f(catanh##f(make##f(-0.0, -1)), -0.0, -right / 2));                                  \
    CHECK(is##f(catan##f(make##f(-0.0, 2)), -right, log##f(3) / 2));                               \
    CHECK(is##f(catan##f(make##f(tiny, tiny)), tiny, tiny));                                       \
    CHECK(is##f(catan##f(make##f(0, 1)), 0, INFINITY));                                            \
    CHECK(is##f(catanh##f(make##f(-INFINITY, 1)), -0.0, right));                                   \
    CHECK(is##f(catanh##f(make##f(huge / 8, 0)), 8 / huge, right));                                \
    CHECK(is##f(clog##f(make##f(1, tiny)), tiny * tiny / 2, tiny));                                \
    CHECK(is##f(clog##f(make##f(huge, huge)), logHuge, right / 2));                                \
    CHECK(is##f(csqrt##f(make##f(0, least)), sqrt##f(2 * least) / 2, sqrt##f(2 * least) / 2));     \
    CHECK(is##f(casin##f(make##f(-INFINITY, 0)), -right, INFINITY));                               \
    CHECK(is##f(cacos##f(make##f(INFINITY, INFINITY)), right / 2, -INFINITY));                     \
    CHECK(is##f(casinh##f(make##f(huge, huge)), logHuge + log##f(2), right / 2));                  \
  }

DEFINE_CHECKS(float, f, FLT)
DEFINE_CHECKS(double, , DBL)
DEFINE_CHECKS(long double, l, LDBL)

int main(void) {
  checkf();
  check();
  checkl();
}
