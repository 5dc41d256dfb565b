// A field of every other lane is masked, then shifted, then widened.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

#include <arm_neon.h>

// The masked value has a second use, which keeps the mask ahead of the shift.
__attribute__((noinline)) uint32x4_t field(uint16x8_t a, uint16x8_t b, uint16x8_t *masked) {
  *masked = vuzp1q_u16(a, b) & 0xff0f;
  uint16x8_t shifted = *masked >> 2;
  return vmovl_u16(vget_low_u16(shifted)) ^ vmovl_high_u16(shifted) << 16;
}

int main(void) {
  uint16x8_t ones = vdupq_n_u16(OPAQUE(0xffff)), masked;
  CHECK(field(ones, ones, &masked)[0] == 0x3fc33fc3);
}
