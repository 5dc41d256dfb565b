// A clamp that only one path needs does not come to stand for the other path's value.
// Targets: main
// Flags: -O2
#include "check.h"

volatile int events;

__attribute__((noinline)) long long debt(int balance, int rounds) {
  long long owed = 1;
  while (rounds--) {
    if (owed == -5)
      events++;
    owed = balance > 0 ? 0 : balance;
    if (balance >= 0) {
      events++;
      owed = 0;
    }
  }
  return owed;
}

int main(void) {
  CHECK(debt(OPAQUE(7), OPAQUE(2)) == 0);
}
