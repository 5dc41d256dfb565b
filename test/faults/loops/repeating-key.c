// An index that wraps with a short period keeps its own run-time check beside a wider one.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

static const unsigned char weights[64] = {3, 5, 7, 11, 13, 17, 19, 23};

__attribute__((noinline)) void weigh(unsigned char *digits, size_t count) {
  for (unsigned i = 0; i < count; i++)
    digits[i] += weights[i % 8];
}

int main(void) {
  unsigned char digits[64] = {0};
  weigh(digits, OPAQUE(sizeof digits));
  for (volatile int i = 0; i < 64; i++)
    CHECK(digits[i] == weights[i & 7]);
}
