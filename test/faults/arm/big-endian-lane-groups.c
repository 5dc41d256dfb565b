// A dot product that picks a group of lanes keeps their order.
// Targets: armeb-linux-musleabi
// Flags: -O2 -march=armv8.4-a+dotprod -mfloat-abi=softfp
#include "check.h"

#include <arm_neon.h>

uint8_t weights[8] = {1, 10, 100, 0, 2, 20, 200, 0}, digits[8] = {9, 9, 9, 9, 1, 2, 3, 4};

int main(void) {
  uint32x2_t sums = vdot_lane_u32(vdup_n_u32(0), vld1_u8(weights), vld1_u8(digits), 1);
  CHECK(vget_lane_u32(sums, 0) == 321 && vget_lane_u32(sums, 1) == 642);
}
