// Where long double has 128 bits, exp, log, pow and their relatives have its range and precision.
// The expected digits are the mathematical constants.
// Targets: aarch64-linux-musl mips64-linux-muslabi64 aarch64-linux-gnu
// Flags: -O2 -fno-builtin -lm

#include "check.h"

#include <float.h>
#include <math.h>

static const long double e = 2.718281828459045235360287471352662498L;
static const long double ln2 = 0.693147180559945309417232121458176568L;

static int isNear(long double value, long double expected) {
  return fabsl(value / expected - 1) <= 4 * LDBL_EPSILON;
}

static void checkPrecision(void) {
  CHECK(isNear(expl(1), e) && isNear(expm1l(-1), 1 / e - 1));
  CHECK(isNear(logl(0.5), -ln2) && isNear(log1pl(1), ln2) && isNear(log2l(e), 1 / ln2));
  CHECK(isNear(powl(5, 0.5), sqrtl(5)) && isNear(powl(1 + 0x1p-112L, 0x1p112L), e));
  CHECK(isNear(sinhl(ln2), 0.75) && isNear(coshl(ln2), 1.25) && isNear(tanhl(-ln2), -0.6L));
  CHECK(isNear(asinhl(-0.75), -ln2) && isNear(acoshl(1.25), ln2) && isNear(atanhl(0.6L), ln2));
}

static void checkExactResults(void) {
  long double power = 1;
  for (int n = 0; n <= 48; ++n, power *= -10)
    CHECK(powl(-10, n) == power && log10l(fabsl(power)) == n);
  for (int n = -16494; n < 16384; n += 97)
    CHECK(powl(2, n) == scalbnl(1, n) && log2l(scalbnl(1, n)) == n);
}

static void checkRange(void) {
  CHECK(isNear(logl(LDBL_MAX), 16384 * ln2) && isfinite(expl(11356)) && isinf(expl(11357)));
  CHECK(expl(-11433) == LDBL_TRUE_MIN && isfinite(coshl(11357)) && expm1l(LDBL_MIN) == LDBL_MIN);
  CHECK(isnan(powl(-2, 1 + LDBL_EPSILON)) && powl(-0.0, -3) == -INFINITY);
  CHECK(isnan(logl(-LDBL_MIN)) && log1pl(-1) == -INFINITY && isnan(acoshl(1 - LDBL_EPSILON)));
}

int main(void) {
  checkPrecision();
  checkExactResults();
  checkRange();
}
