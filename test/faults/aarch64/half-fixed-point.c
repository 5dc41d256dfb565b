// Conversions between a half and fixed point use the whole width of the integer.
// Targets: aarch64-linux-musl
// Flags: -O0 -march=armv8.2-a+fp16
// Flags: -O2 -march=armv8.2-a+fp16
#include "check.h"

#include <arm_fp16.h>

int main(void) {
  float16_t large = OPAQUE((float16_t)60000), negative = OPAQUE((float16_t)-1000.5);
  CHECK(vcvth_n_s32_f16(negative, 8) == -256128);
  CHECK(vcvth_n_s32_f16(large, 16) == INT32_MAX);
  CHECK(vcvth_n_u32_f16(large, 4) == 960000);
  CHECK(vcvth_n_s64_f16(negative, 8) == -256128);
  CHECK(vcvth_n_u64_f16(large, 16) == 60000ULL << 16);
  CHECK(vcvth_n_s16_f16(large, 1) == INT16_MAX);
  CHECK(vcvth_n_f16_s32(OPAQUE(-256128), 8) == negative);
  CHECK(vcvth_n_f16_u32(OPAQUE(60000U << 16), 16) == large);
  CHECK(vcvth_n_f16_s64(OPAQUE(-256128L), 8) == negative);
  CHECK(vcvth_n_f16_u64(OPAQUE(960000UL), 4) == large);
}
