// Values that move along the parameters of a recursive function reach every one of them.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

int remaining = 4, seen;

static void rotate(int first, int second, int third) {
  if (remaining-- > 0) {
    rotate(second, third, 5);
    seen = seen * 10 + first;
  }
}

int main(void) {
  rotate(2, 2, 2);
  CHECK(seen == 5222);
}
