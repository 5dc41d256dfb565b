// C23 folds the same static initializers as earlier versions do.
// Targets: aarch64-linux-musl
// Flags: -std=c23 -Wno-shift-negative-value
#include "check.h"

int mask = ~0 << 4;
constexpr unsigned strict = ~0u << 4;

int main(void) {
  static long wide = -1L << 8;
  CHECK(mask == -16 && wide == -256 && strict == -16u);
}
