// A quotient of complex integers is exact, however large the products of their parts are.
// Targets: main
// Flags: -O2
#include "check.h"
#include <limits.h>

#define CHECK_QUOTIENT(T, a, b, c, d, real, imaginary)                                             \
  do {                                                                                             \
    static _Complex T folded = (_Complex T){a, b} / (_Complex T){c, d};                            \
    volatile _Complex T dividend = {a, b}, divisor = {c, d};                                       \
    CHECK(folded == ((_Complex T){real, imaginary}));                                              \
    CHECK(dividend / divisor == folded);                                                           \
  } while (0)

int main(void) {
  CHECK_QUOTIENT(int, -5, 12, 2, 3, 2, 3);
  CHECK_QUOTIENT(int, 700000, -300000, 200000, 100000, 2, -2);
  CHECK_QUOTIENT(int, INT_MIN, INT_MIN, INT_MIN, INT_MIN, 1, 0);
  CHECK_QUOTIENT(int, INT_MAX, INT_MIN, INT_MIN, INT_MIN, 0, 0);
  CHECK_QUOTIENT(signed char, 100, 100, 50, 0, 2, 2);
  CHECK_QUOTIENT(unsigned, UINT_MAX, UINT_MAX, UINT_MAX, UINT_MAX, 1, 0);
  CHECK_QUOTIENT(unsigned, 6, 0, 0, 2, 0, -3u);
  CHECK_QUOTIENT(long long, 1LL << 62, 0, 0, 1LL << 40, 0, -(1LL << 22));
  CHECK_QUOTIENT(unsigned long long, ULLONG_MAX, ULLONG_MAX, 3, 3, ULLONG_MAX / 3, 0);

  volatile _Complex unsigned large = 0x80000000u;
  large /= 2;
  CHECK(large == 0x40000000);
}
