// Of two stores through one pointer, the one of the later iteration wins.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void record(int *restrict state, const int *restrict slot,
                                      const int *restrict opens, const int *restrict closes,
                                      int n) {
#pragma clang loop vectorize(enable)
  for (int i = 0; i < n; i++) {
    int *target = &state[slot[i]];
    if (opens[i])
      *target = i;
    if (closes[i])
      *target = -i;
  }
}

int main(void) {
  int state = 0, slot[16] = {0}, opens[16] = {[15] = 1}, closes[16] = {[14] = 1};
  record(&state, slot, opens, closes, OPAQUE(16));
  CHECK(state == 15);
}
