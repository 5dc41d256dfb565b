// The distance between unsigned values may have its top bit set. A target that takes the vector
// apart finds that it knows the larger operand of some lanes.
// Targets: main
// Flags: -O2
#include "check.h"

typedef unsigned Words __attribute__((ext_vector_type(4)));

__attribute__((noinline)) void distances(Words *out, const Words *in, const Words *other) {
  Words a = *in | (Words){0xffff0000, 0, 0, 0}, b = *other & (Words){0xff, ~0u, ~0u, ~0u};
  *out = __builtin_elementwise_max(a, b) - __builtin_elementwise_min(a, b);
}

int main(void) {
  Words out, in = {OPAQUE(7u), 1, 9, 0}, other = {OPAQUE(2u), 4, 3, ~0u};
  distances(&out, &in, &other);
  CHECK(out[0] == 0xffff0005 && out[1] == 3 && out[2] == 6 && out[3] == ~0u);
}
