// A comparison of a product whose constant part is INT64_MIN says nothing false about its
// operands.
// Targets: main
// Flags: -O2
#include "check.h"
#include <stdint.h>

int64_t centered;

__attribute__((noinline)) int order(int64_t position, int64_t limit) {
  if (position < 0)
    return 0;
  centered = position - ((int64_t)1 << 62);
  if (centered * 2 > limit)
    return 1;
  return position < limit ? 2 : OPAQUE(3);
}

int main(void) {
  CHECK(order(OPAQUE(9), OPAQUE(3)) == 3);
}
