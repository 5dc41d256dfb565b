// A program in ISO C may use POSIX's names for its own functions.
// Targets: aarch64-linux-musl
// Flags: -O2 -fno-builtin -std=c11

#include "check.h"

static volatile int calls;

int mprotect(void) {
  return ++calls;
}

int munmap(void) {
  return ++calls;
}

int main(void) {
  void *large = malloc(1 << 20);
  CHECK(large);
  free(large);
  CHECK(calls == 0);
}
