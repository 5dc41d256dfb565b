// __bf16 converts to each wider type.
// Targets: aarch64-linux-musl
// Flags: -O2
// Flags: -O2 -ffp-model=strict
#include "check.h"

__attribute__((noinline)) double toDouble(__bf16 x) {
  return x;
}
__attribute__((noinline)) long double toLongDouble(__bf16 x) {
  return x;
}

int main(void) {
  CHECK(toDouble(OPAQUE((__bf16)-2.5f)) == -2.5);
  CHECK(toLongDouble(OPAQUE((__bf16)0x1.02p100f)) == 0x1.02p100L);
}
