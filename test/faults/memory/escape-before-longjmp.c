// A pointer that is saved between setjmp and longjmp still points to its variable afterwards, and
// allocated memory keeps what was stored in it.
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

__attribute__((noinline)) int allocated(void) {
  int *status = malloc(sizeof *status);
  *status = 1;
  if (setjmp(restart))
    return *status;
  *status = 2;
  longjmp(restart, 1);
}

__attribute__((noinline)) int overwritten(void) {
  int *status = malloc(sizeof *status);
  *status = 1;
  if (setjmp(restart))
    return *status;
  *status = 2;
  retry();
  *status = 3;
  free(status);
  return 0;
}

__attribute__((noinline)) void retryAt(int round) {
  if (round == 2)
    retry();
}

__attribute__((noinline)) int counted(int rounds) {
  int *count = malloc(sizeof *count);
  *count = 0;
  if (setjmp(restart))
    return *count;
  for (int round = 0; round < rounds; round++) {
    ++*count;
    retryAt(round);
  }
  return -*count;
}

int main(void) {
  CHECK(attempt() == 13);
  CHECK(allocated() == 2);
  CHECK(overwritten() == 2);
  CHECK(counted(OPAQUE(9)) == 3);
}
