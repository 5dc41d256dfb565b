// A recursive sum does not overflow just because its terms would in the opposite order.
// Targets: main
// Flags: -O2
#include "check.h"

static int balance(const unsigned *halves, int count) {
  return count ? (int)(*halves >> 1) + balance(halves + 1, count - 1) : -2100000000;
}

__attribute__((noinline)) int isRich(const unsigned *halves, int count) {
  return balance(halves, count) > 100000000;
}

int main(void) {
  CHECK(isRich((unsigned[]){2800000000, 2600000000}, OPAQUE(2)));
}
