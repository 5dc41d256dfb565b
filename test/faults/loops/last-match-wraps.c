// The last selected value of a counter is not its minimum if the counter wraps.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

__attribute__((noinline)) unsigned char lastTicket(const unsigned char *taken, int n) {
  unsigned char last = 1, ticket = 10;
  for (int i = 0; i < n; i++, ticket -= 2)
    if (taken[i])
      last = ticket;
  return last;
}

int main(void) {
  unsigned char taken[128] = {[2] = 1, [50] = 1, [120] = 1};
  CHECK(lastTicket(taken, OPAQUE(128)) == (unsigned char)(10 - 2 * 120));
}
