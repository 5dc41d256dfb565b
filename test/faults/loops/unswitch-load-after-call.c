// The condition of a loop is not loaded before a call that may never return.
// Targets: main
// Flags: -O3
#include "check.h"

#include <stdlib.h>

__attribute__((noinline)) void require(int present) {
  if (!present)
    exit(0);
}

__attribute__((noinline)) void drain(int *restrict pending, int present, int *restrict log,
                                     int count) {
  for (int i = 0; i < count; i++) {
    require(present);
    if (*pending != 0) {
      log[i] = i;
      pending[log[0]]--;
    }
  }
}

int main(void) {
  int log[4];
  drain(OPAQUE((int *)0), OPAQUE(0), log, OPAQUE(4));
  CHECK(!"the call returned");
}
