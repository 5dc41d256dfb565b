// Each rotation of vcmla adds its half of a complex product.
// Targets: armv7-linux-musleabihf
// Flags: -O0 -march=armv8.3-a+fp16
// Flags: -O2 -march=armv8.3-a+fp16
#include "check.h"

#include <arm_neon.h>

float32x4_t sum = {100, 200, 300, 400}, left = {2, 3, 1, -1}, right = {5, 7, 4, 6};

static int holds(float32x4_t found, float a, float b, float c, float d) {
  return found[0] == a && found[1] == b && found[2] == c && found[3] == d;
}

int main(void) {
  CHECK(holds(vcmlaq_f32(sum, left, right), 110, 214, 304, 406));
  CHECK(holds(vcmlaq_rot90_f32(sum, left, right), 79, 215, 306, 396));
  CHECK(holds(vcmlaq_rot180_f32(sum, left, right), 90, 186, 296, 394));
  CHECK(holds(vcmlaq_rot270_f32(sum, left, right), 121, 185, 294, 404));
  float16x4_t halves = vcmla_rot90_f16(vcvt_f16_f32(sum), vcvt_f16_f32(left), vcvt_f16_f32(right));
  CHECK(holds(vcvt_f32_f16(halves), 79, 215, 306, 396));
}
