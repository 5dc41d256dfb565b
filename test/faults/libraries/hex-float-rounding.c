// strtod and its siblings round hexadecimal input as the compiler rounds the same constant.
// Targets: main
// Flags: -O2

#include "check.h"

#include <errno.h>
#include <math.h>

#define SAME(number) CHECK(strtod(#number, NULL) == number && strtold(#number, NULL) == number##L)

int main(void) {
  // Digits after the last that fits a double, and then a 128-bit long double.
  SAME(0x1.00000000000052p0);
  SAME(0x1.000000000000481p0);
  SAME(0x1.00000000000048p0);
  SAME(0x1.0000000000004cp0);
  SAME(0x1.00000000000000000000000000052p0);
  SAME(0x1.0000000000000000000000000004cp0);

  // Subnormals of 31 bits, a quarter and three quarters of the way to the next.
  SAME(0x40000001.4p-1074);
  SAME(0x40000002.cp-1074);

  errno = 0;
  CHECK(isfinite(strtod("0x1.fffffffffffff7p1023", NULL)) && errno == 0);
  CHECK(isinf(strtod("0x1.fffffffffffff8p1023", NULL)) && errno == ERANGE);
  errno = 0;
  CHECK(isinf(strtof("-0x1p128", NULL)) && errno == ERANGE);
}
