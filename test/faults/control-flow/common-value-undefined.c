// A constant stays one, although another path brings a variable that is that constant or is not
// set.
// Targets: main
// Flags: -O2 -w
#include "check.h"

long long command, steps;
_Bool cancelled;

void hang(void) {
  for (;;)
    ;
}

__attribute__((noinline)) void dispatch(long long word) {
  _Bool failed;
  for (;;) {
    command = word % -1000ull;
    steps = 0;
    switch (command) {
    case -500:
      if (cancelled)
        goto done;
    case 3:
      break;
    default:
      failed = 0;
      goto done;
    }
    failed = command == 0;
    hang();
  }
done:
  if (failed)
    __builtin_unreachable();
}

int main(void) {
  dispatch(OPAQUE(0));
  CHECK(command == 0);
}
