// A failed check that halts in a trivial endless loop does halt, two calls further down too.
// Targets: aarch64-linux-musl
// Flags: -O2 -std=c++17
#include "check.h"

#include <signal.h>
#include <unistd.h>

static void halt() {
  while (true) {
  }
}

__attribute__((noinline)) void require(bool holds) {
  if (!holds)
    halt();
}

__attribute__((noinline)) void requirePositive(int number) {
  require(number > 0);
}

int main() {
  static volatile int number;
  signal(SIGALRM, [](int) { _exit(0); });
  ualarm(100000, 0);
  requirePositive(number);
  CHECK(!"reached");
}
