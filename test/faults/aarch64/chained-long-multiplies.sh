#!/bin/bash
# The compiler finishes when one half of a widening multiply takes the other half's result.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >main.c <<'END'
#include <arm_neon.h>
__attribute__((noinline)) int32x4_t lowThenHigh(int16x8_t factors, int32x4_t x) {
  x = vmull_s16(vget_low_s16(factors), vmovn_s32(x));
  return vmull_s16(vget_high_s16(factors), vmovn_s32(x));
}
__attribute__((noinline)) int32x4_t highThenLow(int16x8_t factors, int32x4_t x) {
  x = vmull_s16(vget_high_s16(factors), vmovn_s32(x));
  return vmull_s16(vget_low_s16(factors), vmovn_s32(x));
}
volatile int16x8_t factors = {2, 3, 5, 7, 11, 13, 17, 19};
volatile int32x4_t x = {10, 20, 30, 40};
int main(void) { return lowThenHigh(factors, x)[1] != 780 || highThenLow(factors, x)[3] != 5320; }
END
timeout 30 "$FERRY" --target=aarch64-linux-musl -O2 main.c -o main
ferry run ./main
