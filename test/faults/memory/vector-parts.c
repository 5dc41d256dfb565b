// A vector can be filled from its upper half down.
// Targets: main
// Flags: -O2
#include "check.h"

typedef int Half __attribute__((vector_size(8)));
typedef int Whole __attribute__((vector_size(16)));

__attribute__((noinline)) Half next(Half half) {
  return half + OPAQUE(10);
}

__attribute__((noinline)) Whole join(Half upper) {
  // A variable that a jump bypasses has no lifetime markers, which would hide the fault.
  goto fill;
  union {
    Whole whole;
    Half halves[2];
  } parts;
fill:
  parts.halves[1] = upper;
  parts.halves[0] = next(upper);
  return parts.whole;
}

int main(void) {
  Whole whole = join((Half){OPAQUE(1), OPAQUE(2)});
  CHECK(whole[0] == 11 && whole[1] == 12 && whole[2] == 1 && whole[3] == 2);
}
