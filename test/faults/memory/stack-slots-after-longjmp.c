// A variable that is set between setjmp and longjmp keeps its place on the stack.
// Targets: main
// Flags: -O2
#include "check.h"
#include <setjmp.h>

jmp_buf failure;

__attribute__((noinline)) void fail(volatile int *codes) {
  codes[0] = 5;
  longjmp(failure, 1);
}

__attribute__((noinline)) void clear(int *message) {
  memset(OPAQUE(message), 0, 64 * sizeof(int));
}

volatile int *reported;

__attribute__((noinline)) int attempt(void) {
  volatile int codes[64];
  if (!setjmp(failure))
    fail(reported = codes);
  int message[64];
  clear(message);
  return reported[0];
}

int main(void) {
  CHECK(attempt() == 5);
}
