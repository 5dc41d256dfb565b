// A vector of fewer than eight bools is returned as the caller reads it.
// Targets: mips-linux-muslsf mips64-linux-muslabi64 armeb-linux-musleabi aarch64-linux-musl
// Flags: -O0
// Flags: -O2
#include "check.h"

typedef _Bool Flags __attribute__((ext_vector_type(3)));

static Flags flagsOf(int bits) {
  return (Flags){bits & 1, bits & 2, bits & 4};
}

int main(void) {
  for (int bits = 0; bits < 8; ++bits) {
    Flags flags = OPAQUE(&flagsOf)(bits);
    CHECK(flags[0] + 2 * flags[1] + 4 * flags[2] == bits);
  }
}
