// A 128-bit polynomial product is the same number, and has the same lanes, in both byte orders.
// Targets: aarch64_be-linux-musl aarch64-linux-musl
// Flags: -O0 -march=armv8-a+aes
// Flags: -O2 -march=armv8-a+aes
#include "check.h"

#include <arm_neon.h>

static unsigned __int128 carrylessProduct(uint64_t a, uint64_t b) {
  unsigned __int128 product = 0;
  for (int bit = 0; bit < 64; bit++)
    if (b >> bit & 1)
      product ^= (unsigned __int128)a << bit;
  return product;
}

int main(void) {
  poly64_t a = OPAQUE(0x0123456789abcdefULL), b = OPAQUE(0xf00d5eed0badcafeULL);
  unsigned __int128 expected = carrylessProduct(a, b);
  CHECK(vmull_p64(a, b) == expected);
  CHECK(vgetq_lane_u64(vreinterpretq_u64_p128(vmull_p64(a, b)), 0) == (uint64_t)expected);
  poly64_t left[] = {1, a}, right[] = {1, b};
  CHECK(vmull_high_p64(vld1q_p64(left), vld1q_p64(right)) == expected);
}
