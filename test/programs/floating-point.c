#include "check.h"

#include <complex.h>
#include <fenv.h>
#include <float.h>
#include <math.h>
#include <stdint.h>

#define TEST_TYPE(Type, epsilon)                                                                   \
  do {                                                                                             \
    Type one = OPAQUE((Type)1), three = OPAQUE((Type)3), nan = OPAQUE((Type)0) / OPAQUE((Type)0);  \
    CHECK(one + (epsilon) > one && one + (epsilon) / 2 == one);                                    \
    CHECK(one / three == (Type)1 / 3 && three * three - one == 8);                                 \
    CHECK(nan != nan && !(nan < one) && !(nan >= one) && isnan(nan));                              \
    CHECK((int)(three / -2) == -1 && (unsigned)(three * 0x40000000) == 0xc0000000);                \
    CHECK((int64_t)(three * -0x1p40f) == -0x30000000000);                                          \
    CHECK((uint64_t)(three * 0x1p62f) == 0xc000000000000000);                                      \
    CHECK((Type)OPAQUE(INT64_MIN) == -0x1p63f && (Type)OPAQUE(0xc000000000000000) == 0x3p62f);     \
    _Complex Type product = (one + three * I) * (three + one * I);                                 \
    CHECK(product == 10 * I && cabsl(product / (three + one * I) - (1 + 3 * I)) < 8 * (epsilon));  \
  } while (0)

static void testConversions(void) {
  CHECK((float)OPAQUE(0.1) == 0.1f && (double)OPAQUE(0.1L) == 0.1 && (float)OPAQUE(0.1L) == 0.1f);
  CHECK((long double)OPAQUE(FLT_TRUE_MIN) == 0x1p-149L && (long double)OPAQUE(-2.5) == -2.5L);
  volatile __fp16 half = OPAQUE(0.1f);
  CHECK(half == 0x1.998p-4f);
}

static void testLibrary(void) {
  CHECK(sqrt(OPAQUE(2.0)) == M_SQRT2 && sqrtf(OPAQUE(2.25f)) == 1.5f);
  CHECK(pow(OPAQUE(2.0), OPAQUE(-10.0)) == 0x1p-10 && fmod(OPAQUE(7.5), 2) == 1.5);
  CHECK(fabs(sin(OPAQUE(M_PI / 6)) - 0.5) < DBL_EPSILON && floor(OPAQUE(-2.5)) == -3);
  CHECK(fma(OPAQUE(1 + 0x1p-30), 1 - 0x1p-30, -1) == -0x1p-60);
  CHECK(strtod("1e-320", NULL) == 1e-320 && strtold("0.1", NULL) == 0.1L);
  CHECK_FORMAT("0.10000000000000001 -inf 1.5e+300", "%.17g %f %g", 0.1, -INFINITY, 1.5e300);
#if LDBL_MANT_DIG == 113
  CHECK_FORMAT("1.414213562373095048801688724210", "%.30Lf", sqrtl(OPAQUE(2.0L)));
#else
  CHECK_FORMAT("1.414213562373095145474621858739", "%.30Lf", sqrtl(OPAQUE(2.0L)));
#endif
}

// Soft-float rows have one rounding mode.
static void testRounding(void) {
  CHECK(lrint(OPAQUE(2.5)) == 2);
#ifdef FE_UPWARD
  CHECK(fesetround(FE_UPWARD) == 0 && OPAQUE(&lrint)(2.25) == 3);
  CHECK(fesetround(FE_TONEAREST) == 0);
#endif
}

int main(void) {
  TEST_TYPE(float, FLT_EPSILON);
  TEST_TYPE(double, DBL_EPSILON);
  TEST_TYPE(long double, LDBL_EPSILON);
  testConversions();
  testLibrary();
  testRounding();
}
