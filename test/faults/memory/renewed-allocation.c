// The block that a static pointer held before is distinct from the one that replaces it.
// Targets: main
// Flags: -O2
#include "check.h"

static int *generation;

__attribute__((noinline)) void renew(int stamp) {
  int *previous = generation;
  generation = calloc(2, sizeof(int));
  generation[0] = stamp;
  if (previous)
    generation[1] = previous[0];
}

int main(void) {
  renew(OPAQUE(7));
  renew(OPAQUE(8));
  CHECK(generation[OPAQUE(0)] == 8 && generation[OPAQUE(1)] == 7);
}
