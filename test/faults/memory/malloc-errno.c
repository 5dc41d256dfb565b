// An allocation that fails sets errno.
// Targets: main
// Flags: -O2
#include "check.h"
#include <errno.h>
#include <malloc.h>
#include <stdint.h>

static void *volatile block;

#define FAILS(allocation)                                                                          \
  do {                                                                                             \
    errno = 0;                                                                                     \
    block = allocation;                                                                            \
    CHECK(errno == ENOMEM && !block);                                                              \
  } while (0)

int main(void) {
  size_t huge = OPAQUE(SIZE_MAX - 4095);
  void *small = malloc(1);
  FAILS(malloc(huge));
  FAILS(calloc(huge, 1));
  FAILS(realloc(small, huge));
  FAILS(reallocarray(small, huge, 1));
  FAILS(aligned_alloc(64, huge));
  FAILS(memalign(64, huge));
}
