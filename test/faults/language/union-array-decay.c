// Members of a union overlap however an element of an array member is spelled.
// Targets: main
// Flags: -O2
#include "check.h"

union Pair {
  float reals[2];
  unsigned words[2];
};

[[gnu::noinline]] unsigned pun(union Pair *pair, int index) {
  *(pair->words + index) = 1;
  *pair->reals = 2;
  return *(pair->words + index);
}

int main(void) {
  union Pair pair;
  CHECK(pun(&pair, OPAQUE(0)) == 0x40000000);
}
