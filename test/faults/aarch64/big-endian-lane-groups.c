// An intrinsic that picks a group of lanes keeps their order.
// Targets: aarch64_be-linux-musl
// Flags: -O2 -march=armv8.4-a
#include "check.h"

#include <arm_neon.h>

uint8_t weights[16] = {1, 10, 100, 0, 2, 20, 200, 0}, digits[8] = {9, 9, 9, 9, 1, 2, 3, 4};
float ones[4] = {1, 0, 1, 0}, pairs[4] = {2, 3, 5, 7};

int main(void) {
  uint32x4_t sums = vdotq_lane_u32(vdupq_n_u32(0), vld1q_u8(weights), vld1_u8(digits), 1);
  CHECK(vgetq_lane_u32(sums, 0) == 321 && vgetq_lane_u32(sums, 1) == 642);
  float32x4_t products = vcmlaq_laneq_f32(vdupq_n_f32(0), vld1q_f32(ones), vld1q_f32(pairs), 1);
  CHECK(vgetq_lane_f32(products, 0) == 5 && vgetq_lane_f32(products, 1) == 7);
}
