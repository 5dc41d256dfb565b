// A choice between two addresses in small data compiles, and gives the right one.
// Targets: mips-none-elf
// Flags: -O2 -G8 -mgpopt -mno-extern-sdata
#include "check.h"

int left = 1, right = 2;

__attribute__((noinline)) int *side(int isLeft) {
  return isLeft ? &left : &right;
}

int main(void) {
  CHECK(*side(OPAQUE(1)) == 1);
  CHECK(*side(OPAQUE(0)) == 2);
}
