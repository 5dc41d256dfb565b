// A constant is divided by a shifted one that a cast may have turned into zero.
// Targets: main mipsel-linux-musl
// Flags: -O2
#include "check.h"

typedef unsigned char Bytes __attribute__((vector_size(4)));
typedef double Doubles __attribute__((vector_size(32)));

__attribute__((noinline)) double scale(int n) {
  return 3.0 / (unsigned)(1ULL << n);
}
__attribute__((noinline)) float scaleByByte(int n) {
  return 3.0f / (unsigned char)(1u << n);
}
// With the zero among them, the lanes are folded only once the vector has been split.
__attribute__((noinline)) void scaleLanes(Doubles *out, const Bytes *n) {
  *out = (Doubles){3, 0, 5, 7} / __builtin_convertvector(1 << *n, Doubles);
}

int main(void) {
  CHECK(scale(OPAQUE(4)) == 0x3p-4);
  CHECK(scale(OPAQUE(40)) == __builtin_inf());
  CHECK(scaleByByte(OPAQUE(7)) == 0x3p-7f);
  CHECK(scaleByByte(OPAQUE(8)) == __builtin_inff());
  Doubles out;
  Bytes n = {OPAQUE(1), OPAQUE(2), OPAQUE(3), OPAQUE(4)};
  scaleLanes(&out, &n);
  CHECK(out[0] == 0x3p-1 && out[1] == 0 && out[2] == 0x5p-3 && out[3] == 0x7p-4);
}
