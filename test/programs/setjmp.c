#include "check.h"

#include <setjmp.h>

static jmp_buf landing;

// Values that live across the call fill the callee-saved registers, which longjmp must restore.
#define HOLD_ACROSS(call, seed)                                                                    \
  do {                                                                                             \
    int a = OPAQUE((seed) + 1), b = OPAQUE((seed) + 2), c = OPAQUE((seed) + 3);                    \
    double x = OPAQUE((seed) + 0.5), y = OPAQUE((seed) + 0.25), z = OPAQUE((seed) + 0.125);        \
    call;                                                                                          \
    CHECK(a == (seed) + 1 && b == (seed) + 2 && c == (seed) + 3);                                  \
    CHECK(x == (seed) + 0.5 && y == (seed) + 0.25 && z == (seed) + 0.125);                         \
  } while (0)

__attribute__((noinline)) static void jumpFromBelow(int value) {
  HOLD_ACROSS(OPAQUE(&longjmp)(landing, value), 100);
}

__attribute__((noinline)) static int landedWith(int value) {
  switch (setjmp(landing)) {
  case 0:
    jumpFromBelow(value);
    return -1;
  case 1:
    return 1;
  case 42:
    return 42;
  default:
    return -1;
  }
}

int main(void) {
  HOLD_ACROSS(CHECK(landedWith(42) == 42), 7);
  CHECK(landedWith(0) == 1);
}
