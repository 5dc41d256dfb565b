// What a function stored through a restrict pointer is there after a callee's longjmp.
// Targets: main
// Flags: -O2
#include "check.h"
#include <setjmp.h>

static jmp_buf failure;

__attribute__((noinline)) static void mayFail(int fails) {
  if (fails)
    longjmp(failure, 1);
}

static inline void advance(int *restrict stage, int fails) {
  *stage = 1;
  mayFail(fails);
  *stage = 2;
}

__attribute__((noinline)) void inlined(int *stage, int fails) {
  advance(stage, fails);
}

__attribute__((noinline)) void finish(int *stage, int fails) {
  mayFail(fails);
  *stage = 2;
}

__attribute__((noinline)) void delegated(int *restrict stage, int fails) {
  *stage = 1;
  finish(stage, fails);
}

int main(void) {
  static int first, second, third;
  if (!setjmp(failure))
    OPAQUE (&advance)(&first, 1);
  CHECK(first == 1);
  if (!setjmp(failure))
    inlined(&second, OPAQUE(1));
  CHECK(second == 1);
  if (!setjmp(failure))
    delegated(&third, OPAQUE(1));
  CHECK(third == 1);
}
