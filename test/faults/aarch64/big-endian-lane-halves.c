// Narrowing a lane keeps its low half, and widening fills its high half, on big-endian too.
// Targets: aarch64_be-linux-musl
// Flags: -O2
#include "check.h"

#include <stdint.h>

#define VECTOR(type, lanes) type __attribute__((vector_size(lanes * sizeof(type))))
typedef VECTOR(int16_t, 8) I16x8;
typedef VECTOR(int32_t, 8) I32x8;
typedef VECTOR(int32_t, 4) I32x4;
typedef VECTOR(int8_t, 4) I8x4;
typedef VECTOR(int8_t, 8) I8x8;

__attribute__((noinline)) void widen(VECTOR(uint64_t, 1) * out, VECTOR(uint32_t, 1) * in) {
  *out = __builtin_convertvector(*in, VECTOR(uint64_t, 1));
}

__attribute__((noinline)) I8x8 narrowAndJoin(I32x4 a, I32x4 b) {
  return __builtin_shufflevector(__builtin_convertvector(a, I8x4), __builtin_convertvector(b, I8x4),
                                 0, 1, 2, 3, 4, 5, 6, 7);
}

__attribute__((noinline)) void narrowAndMultiply(I32x8 *out, const I16x8 *a, const I32x8 *b) {
  *out = __builtin_convertvector(*a, I32x8) * (*b & 0x7fff);
}

int main(void) {
  VECTOR(uint32_t, 1) word = {0x11223344};
  VECTOR(uint64_t, 1) wide;
  widen(&wide, &word);
  CHECK(wide[0] == 0x11223344);

  I32x4 low = {0x10203001, 0x10203002, 0x10203003, 0x10203004};
  I8x8 bytes = narrowAndJoin(low, low + 4);
  I16x8 factors = {1, 2, 3, 4, 5, 6, 7, 8};
  I32x8 words = {0x70009, 0x70009, 0x70009, 0x70009, 0x70009, 0x70009, 0x70009, 0x70009}, products;
  narrowAndMultiply(&products, &factors, &words);
  for (int lane = 0; lane < 8; lane++) {
    CHECK(bytes[lane] == lane + 1);
    CHECK(products[lane] == 9 * (lane + 1));
  }
}
