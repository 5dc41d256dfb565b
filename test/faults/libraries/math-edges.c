// Arguments at which musl's or picolibc's math gave a wrong kind of result.
// Targets: main mips64-linux-muslabi64 thumbv6m-none-eabi aarch64-none-elf
// Flags: -O2 -fno-builtin -lm

#include "check.h"

#include <float.h>
#include <math.h>

static void checkRemainders(void) {
  int quotient;
  CHECK(remquol(9 + 8 * LDBL_EPSILON, 2, &quotient) == -1 + 8 * LDBL_EPSILON && quotient == 5);
  CHECK(remquo(-19 * DBL_TRUE_MIN, 5 * DBL_TRUE_MIN, &quotient) == DBL_TRUE_MIN && quotient == -4);
  CHECK(remainderl(19 * LDBL_TRUE_MIN, 5 * LDBL_TRUE_MIN) == -LDBL_TRUE_MIN);
}

static void checkDomains(void) {
  for (double x = -1.5; x > -1e9; x *= 1.1)
    CHECK(isnan(acosh(x)));
  for (float x = -1e-10f; x != 0; x /= 3)
    CHECK(fabsf(lgammaf(x) + logf(-x)) < 1e-4f);
}

static void checkNegativeZeros(void) {
  CHECK(signbit(strtof("-1e-50", NULL)) && signbit(strtof("-0x1p-152", NULL)));
  CHECK(signbit(strtod("-1e-330", NULL)) && signbit(strtod("-0x1p-1080", NULL)));
}

int main(void) {
  checkRemainders();
  checkDomains();
  checkNegativeZeros();
}
