// A static variable that only one function uses survives longjmp, and is shared between threads.
// Targets: main
// Flags: -O2 -pthread
#include "check.h"
#include <pthread.h>
#include <setjmp.h>

static jmp_buf recovery;
static int phase, lastToArrive;
volatile int failing = 1, first = 1;
int arrivals;

[[gnu::noinline]] void step() {
  if (failing)
    longjmp(recovery, 1);
}

[[gnu::noinline]] int meet(int self) {
  lastToArrive = self;
  __atomic_fetch_add(&arrivals, 1, __ATOMIC_SEQ_CST);
  while (__atomic_load_n(&arrivals, __ATOMIC_SEQ_CST) < 2) {
  }
  return lastToArrive;
}

void *arriveSecond(void *) {
  while (__atomic_load_n(&arrivals, __ATOMIC_SEQ_CST) < 1) {
  }
  meet(2);
  return nullptr;
}

int main() {
  pthread_t thread;
  CHECK(pthread_create(&thread, nullptr, arriveSecond, nullptr) == 0);
  CHECK(meet(first) == 2);

  phase = first;
  if (setjmp(recovery))
    return phase != 2;
  phase = 2;
  step();
  phase = 3;
  step();
  return phase;
}
