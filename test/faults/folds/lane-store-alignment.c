// A store to one lane of a vector, at an index known only at run time, may overwrite any lane.
// Targets: main mipsel-linux-musl
// Flags: -O2
#include "check.h"

typedef int Pair __attribute__((vector_size(8)));
Pair pair = {1, 2};

__attribute__((noinline)) int exchange(unsigned lane, int value) {
  int old = pair[1];
  pair[lane] = value;
  return old;
}

int main(void) {
  CHECK(exchange(OPAQUE(1u), OPAQUE(50)) == 2);
  CHECK(pair[1] == 50);
}
