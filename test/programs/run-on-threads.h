#pragma once

#include "check.h"

#include <pthread.h>
#include <stdint.h>

enum { ThreadCount = 4 };

// Runs body on ThreadCount threads at once, passing each its number.
static inline void runOnThreads(void *(*body)(void *)) {
  pthread_t threads[ThreadCount];
  for (intptr_t i = 0; i < ThreadCount; ++i)
    CHECK(pthread_create(&threads[i], NULL, body, (void *)i) == 0);
  for (int i = 0; i < ThreadCount; ++i)
    CHECK(pthread_join(threads[i], NULL) == 0);
}
