#include "run-on-threads.h"

#include <errno.h>

static _Thread_local long long initialized = 0x1122334455667788;
static _Thread_local _Alignas(64) unsigned char aligned[3];
// Reaches past the 16-bit offsets that short instruction sequences allow.
_Thread_local unsigned char large[70000];

static pthread_barrier_t allHaveWritten;

static void *useOwnCopies(void *argument) {
  unsigned char number = (intptr_t)argument;
  CHECK(initialized == 0x1122334455667788 && large[sizeof large - 1] == 0);
  CHECK(OPAQUE((uintptr_t)aligned) % 64 == 0);
  initialized = errno = large[sizeof large - 1] = aligned[2] = number;
  pthread_barrier_wait(&allHaveWritten);
  CHECK(initialized == number && errno == number);
  CHECK(large[sizeof large - 1] == number && aligned[2] == number);
  return NULL;
}

int main(void) {
  initialized = -1;
  CHECK(pthread_barrier_init(&allHaveWritten, NULL, ThreadCount) == 0);
  runOnThreads(useOwnCopies);
  CHECK(initialized == -1 && aligned[2] == 0);
}
