#include "run-on-threads.h"

#include <semaphore.h>

enum { Rounds = 200 };

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t turnChanged = PTHREAD_COND_INITIALIZER;
static int turn;

static void *takeTurns(void *number) {
  for (int round = 0; round < Rounds; ++round) {
    pthread_mutex_lock(&mutex);
    while (turn % ThreadCount != (intptr_t)number)
      pthread_cond_wait(&turnChanged, &mutex);
    ++turn;
    pthread_cond_broadcast(&turnChanged);
    pthread_mutex_unlock(&mutex);
  }
  return NULL;
}

static void setFlag(void *flag) {
  *(int *)flag = 1;
}

static void *waitForever(void *cleanedUp) {
  sem_t never;
  sem_init(&never, 0, 0);
  pthread_cleanup_push(setFlag, cleanedUp);
  sem_wait(&never);
  pthread_cleanup_pop(0);
  return NULL;
}

// Cancellation goes through a piece of assembly in each architecture's libc.
static void testCancellation(void) {
  pthread_t thread;
  int cleanedUp = 0;
  void *result = NULL;
  CHECK(pthread_create(&thread, NULL, waitForever, &cleanedUp) == 0);
  CHECK(pthread_cancel(thread) == 0 && pthread_join(thread, &result) == 0);
  CHECK(result == PTHREAD_CANCELED && cleanedUp);
}

int main(void) {
  runOnThreads(takeTurns);
  CHECK(turn == ThreadCount * Rounds);
  testCancellation();
}
