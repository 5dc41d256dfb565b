// An index beyond a table of two vectors gives zero, also when two lookups are shuffled together.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

#include <arm_neon.h>

__attribute__((noinline)) uint8x16_t lookUpBoth(uint8x16x2_t first, uint8x16x2_t second) {
  uint8x16_t indices = {1, 17, 40, 255, 1, 17, 40, 255};
  return vzip1q_u8(vqtbl2q_u8(first, indices), vqtbl2q_u8(second, indices));
}

int main(void) {
  uint8x16x2_t first = {vdupq_n_u8(1), vdupq_n_u8(2)}, second = {vdupq_n_u8(3), vdupq_n_u8(4)};
  uint8x16_t found = lookUpBoth(first, second);
  CHECK(memcmp(&found, "\1\3\2\4\0\0\0\0", 8) == 0);
}
