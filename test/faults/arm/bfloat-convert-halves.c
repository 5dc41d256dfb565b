// Converting to bfloat fills the half of the vector that the intrinsic names.
// Targets: armv7-linux-musleabihf
// Flags: -O2 -march=armv8.6-a+bf16
#include "check.h"

#include <arm_neon.h>

int main(void) {
  const bfloat16x8_t low = vcvtq_low_bf16_f32(vdupq_n_f32(OPAQUE(3.0f)));
  const bfloat16x8_t both = vcvtq_high_bf16_f32(low, vdupq_n_f32(OPAQUE(-0.5f)));
  uint16_t bits[8];
  vst1q_u16(bits, vreinterpretq_u16_bf16(both));
  for (int i = 0; i < 8; ++i)
    CHECK(bits[i] == (i < 4 ? 0x4040 : 0xbf00));
}
