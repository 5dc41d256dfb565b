// remquo of constants gives the low bits of the exact quotient, the one that its remainder implies.
// Targets: main
// Flags: -O2 -lm
#include "check.h"
#include <math.h>

// C promises only the sign and three bits.
#define CHECK_QUOTIENT(function, x, y, expected)                                                   \
  do {                                                                                             \
    int quotient;                                                                                  \
    function(x, y, &quotient);                                                                     \
    CHECK(quotient % 8 == (expected) % 8);                                                         \
  } while (0)

int main(void) {
  CHECK_QUOTIENT(remquof, 1e9f, 3, 333333333);
  CHECK_QUOTIENT(remquof, -1e9f, 7, -142857143);
  // Each quotient is just off a half, and rounds to one.
  CHECK_QUOTIENT(remquo, 0.75, 0.1, 7);
  CHECK_QUOTIENT(remquo, 0.75, -0.1, -7);
  CHECK_QUOTIENT(remquo, 7, 2, 4);
  CHECK_QUOTIENT(remquo, 5, 2, 2);
  CHECK_QUOTIENT(remquo, 5, INFINITY, 0);
}
