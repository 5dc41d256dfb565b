// powf of constants reports a result that is out of float's range, though double could hold it.
// Targets: aarch64-linux-gnu
// Flags: -O2 -fmath-errno -lm
#include "check.h"
#include <errno.h>
#include <math.h>

int main(void) {
  errno = 0;
  CHECK(powf(3, 100.5f) == INFINITY && errno == ERANGE);
  errno = 0;
  CHECK(powf(3, -200) == 0 && errno == ERANGE);
  errno = 0;
  CHECK(powf(0, 3) == 0 && powf(3, 3) == 27 && errno == 0);
}
