// Before C11 any loop may spin for ever, also inside a counted one.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O2 -std=gnu99
#include "check.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

__attribute__((noinline)) void hangOnCycle(const int *next, int count) {
  for (int start = 0; start < count; start++) {
    int node = start;
    while (1) {
      if (!next[node])
        break;
      node = next[node];
    }
  }
}

static void watchdog(int signal) {
  _exit(0);
}

int main(void) {
  int next[] = {0, 0, 3, 2};
  signal(SIGVTALRM, watchdog);
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = 200000}, NULL);
  hangOnCycle(OPAQUE(&next[0]), OPAQUE(4));
  CHECK(!"the loop ended");
}
