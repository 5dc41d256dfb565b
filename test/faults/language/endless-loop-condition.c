// A loop may run forever if its condition is a constant of any type.
// Targets: main
// Flags: -O2
#include "check.h"
#include <setjmp.h>
#include <signal.h>
#include <sys/time.h>

static sigjmp_buf interrupted;

static void interrupt(int number) {
  siglongjmp(interrupted, number);
}

static void spinOnDouble(void) {
  while (1.0) {
  }
}

static void spinOnString(void) {
  while ("ever") {
  }
}

static void checkEndless(void (*spin)(void)) {
  if (sigsetjmp(interrupted, 1))
    return;
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 50000}, NULL);
  OPAQUE(spin)();
  CHECK(!"endless");
}

int main(void) {
  signal(SIGALRM, interrupt);
  checkEndless(spinOnDouble);
  checkEndless(spinOnString);
}
