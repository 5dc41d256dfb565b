// A __bf16 is rounded once, from the exact result of an fma or from an integer of any width.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O0
// Flags: -O2
// Flags: -O2 -ffp-model=strict
#include "check.h"

typedef __bf16 Bfloats __attribute__((vector_size(8)));
typedef int Ints __attribute__((vector_size(16)));

static int same(__bf16 x, float expected) {
  unsigned short bits;
  unsigned expectedBits;
  memcpy(&bits, &x, sizeof bits);
  memcpy(&expectedBits, &expected, sizeof expectedBits);
  return bits == expectedBits >> 16;
}

// At each scale: the two kinds of tie, and their neighbours on the side that a tie does not go to.
#define CHECK_CONVERSIONS(Type, width, sign)                                                       \
  do {                                                                                             \
    float scale = 2;                                                                               \
    for (int shift = 1; shift + 9 <= width && shift < 120; shift++, scale *= 2) {                  \
      Type down = (Type)0x101 << shift, up = (Type)0x103 << shift;                                 \
      CHECK(same(OPAQUE(sign down), sign 0x100 * scale));                                          \
      CHECK(same(OPAQUE(sign(down + 1)), sign 0x102 * scale));                                     \
      CHECK(same(OPAQUE(sign(up - 1)), sign 0x102 * scale));                                       \
      CHECK(same(OPAQUE(sign up), sign 0x104 * scale));                                            \
    }                                                                                              \
    CHECK(same(OPAQUE((Type)0), 0));                                                               \
    CHECK(same(OPAQUE(sign(Type) 1), sign 1));                                                     \
  } while (0)

__attribute__((noinline)) __bf16 fused(__bf16 a, __bf16 b, __bf16 c) {
  return __builtin_elementwise_fma(a, b, c);
}
__attribute__((noinline)) Bfloats fusedLanes(Bfloats a, Bfloats b, Bfloats c) {
  return __builtin_elementwise_fma(a, b, c);
}
__attribute__((noinline)) Bfloats convertLanes(Ints x) {
  return __builtin_convertvector(x, Bfloats);
}

int main(void) {
  CHECK_CONVERSIONS(int, 31, +);
  CHECK_CONVERSIONS(int, 31, -);
  CHECK_CONVERSIONS(unsigned, 32, +);
  CHECK_CONVERSIONS(long long, 63, -);
  CHECK_CONVERSIONS(unsigned long long, 64, +);
  CHECK_CONVERSIONS(_BitInt(128), 127, -);
  CHECK_CONVERSIONS(unsigned _BitInt(128), 128, +);
  CHECK(same(OPAQUE(-0x7fffffffffffffffLL - 1), -0x1p63f));
  CHECK(same(OPAQUE(~0ULL), 0x1p64f));
  Bfloats lanes = convertLanes((Ints){0x1010001, -0x102ffff, 0x1010000, 0});
  CHECK(same(lanes[0], 0x1020000) && same(lanes[1], -0x1020000));
  CHECK(same(lanes[2], 0x1000000) && same(lanes[3], 0));

  // 7 * 37 lies halfway between 258 and 260, and 9 * 29 between 260 and 262.
  CHECK(same(fused(7, 37, 0), 260));
  CHECK(same(fused(7, 37, -0x1p-20f), 258));
  CHECK(same(fused(7, 37, -0x1p-100f), 258));
  CHECK(same(fused(9, 29, 0x1p-100f), 262));
  CHECK(same(fused(-9, 29, -0x1p-100f), -262));
  CHECK(same(fused(-9, 29, 0x1p-100f), -260));
  CHECK(same(fused(__builtin_inff(), 1, -1), __builtin_inff()));
  CHECK(same(fused(-0.0f, 1, -0.0f), -0.0f));
  lanes = fusedLanes((Bfloats){7, 9, 7, 2}, (Bfloats){37, 29, 37, 3},
                     (Bfloats){-0x1p-100f, 0x1p-20f, 0, 4});
  CHECK(same(lanes[0], 258) && same(lanes[1], 262) && same(lanes[2], 260) && same(lanes[3], 10));
}
