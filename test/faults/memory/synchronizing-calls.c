// A function that acquires or releases an atomic orders its caller's accesses to other variables.
// Targets: main
// Flags: -O2 -pthread
#include "check.h"
#include <pthread.h>
#include <stdatomic.h>

atomic_int turn;
int shared;
static int sharedInFile;

__attribute__((noinline)) void pass(atomic_int *token, int to) {
  atomic_store_explicit(token, to, memory_order_release);
}

__attribute__((noinline)) void waitFor(atomic_int *token, int self) {
  while (atomic_load_explicit(token, memory_order_acquire) != self) {
  }
}

// Taking the address of a static function would make the compiler wary of static variables.
void *partner(void *unused) {
  waitFor(&turn, 1);
  shared *= 2;
  sharedInFile *= 2;
  pass(&turn, 2);
  return unused;
}

int main(void) {
  pthread_t thread;
  CHECK(pthread_create(&thread, NULL, partner, NULL) == 0);
  shared = 3;
  sharedInFile = 4;
  pass(&turn, 1);
  waitFor(&turn, 2);
  int answer = shared, answerInFile = sharedInFile;
  CHECK(answer == 6);
  CHECK(answerInFile == 8);
}
