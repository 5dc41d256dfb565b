// A VLDM at an offset gets a scratch base register, which must not be a live one.
// Targets: armv7-linux-musleabihf
// Flags: -O2
// Flags: -Os -mthumb
#include "check.h"

typedef struct {
  double re, i, j, k;
} Quaternion;

static inline Quaternion times(Quaternion a, Quaternion b) {
  return (Quaternion){a.re * b.re - a.i * b.i - a.j * b.j - a.k * b.k,
                      a.re * b.i + a.i * b.re + a.j * b.k - a.k * b.j,
                      a.re * b.j - a.i * b.k + a.j * b.re + a.k * b.i,
                      a.re * b.k + a.i * b.j - a.j * b.i + a.k * b.re};
}

static Quaternion left[32], right[32], products[8];

// Which registers meet depends on the shape, so there are several.
#define CHAIN(period, count)                                                                       \
  __attribute__((noinline)) void chain##period##count(Quaternion *out, const Quaternion *a,        \
                                                      const Quaternion *b) {                       \
    _Pragma("unroll") for (int n = 0; n < count; n++) out[n] = times(a[n % period], b[n]);         \
  }
CHAIN(2, 6)
CHAIN(2, 7)
CHAIN(2, 8)
CHAIN(3, 6)
CHAIN(3, 8)

static void checkProducts(int period, int count) {
  for (volatile int n = 0; n < count; n++) {
    Quaternion expected = times(left[n % period], right[n]);
    CHECK(memcmp(&expected, &products[n], sizeof expected) == 0);
  }
}

int main(void) {
  for (int n = 0; n < 32; n++) {
    left[n] = (Quaternion){n + 1, 3, n + 5, 7};
    right[n] = (Quaternion){11 * n + 1, n + 2, 13, 17 * n + 3};
  }
#define TRY(period, count) chain##period##count(products, left, right), checkProducts(period, count)
  TRY(2, 6), TRY(2, 7), TRY(2, 8), TRY(3, 6), TRY(3, 8);
}
