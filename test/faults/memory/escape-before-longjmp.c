// A pointer that is saved between setjmp and longjmp still points to its variable afterwards.
// Targets: main
// Flags: -O2
#include "check.h"
#include <setjmp.h>

jmp_buf restart;
int *saved;

__attribute__((noinline)) void retry(void) {
  longjmp(restart, 1);
}

__attribute__((noinline)) int attempt(void) {
  int progress;
  if (!setjmp(restart)) {
    saved = &progress;
    retry();
  }
  progress = 13;
  return *saved;
}

int main(void) {
  CHECK(attempt() == 13);
}
