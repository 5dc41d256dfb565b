// One loop can find the greatest of some floats and the least of some doubles.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"
#include <math.h>

__attribute__((noinline)) double spread(const float *highs, const double *lows, int count) {
  float high = 0;
  double low = 1000;
  for (int i = 0; i < count; i++) {
    high = fmaxf(high, highs[i]);
    low = fmin(low, lows[i]);
  }
  return high - low;
}

int main(void) {
  float highs[64];
  double lows[64];
  for (int i = 0; i < 64; i++) {
    highs[i] = 100 + i;
    lows[i] = 70 - i;
  }
  CHECK(spread(highs, lows, OPAQUE(64)) == 156);
  lows[40] = NAN;
  CHECK(spread(highs, lows, OPAQUE(64)) == 156);
}
