// Element 0 of a vector of bools counts as its lowest bit in both byte orders.
// Targets: aarch64-linux-musl mips-linux-muslsf
// Flags: -O0
// Flags: -O2
#include "check.h"

typedef _Bool Mask __attribute__((ext_vector_type(8)));

int main(void) {
  volatile _Bool set = 1;
  Mask mask = {0, set, set, 0, 0, 0, 0, 0};
  CHECK(__builtin_ctzg(mask) == 1);
  CHECK(__builtin_clzg(mask) == 5);
  CHECK(__builtin_popcountg(mask) == 2);
}
