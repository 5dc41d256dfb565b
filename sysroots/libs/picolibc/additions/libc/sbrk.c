// picolibc calls `sbrk`, and firmware written for newlib defines `_sbrk`.

#include <unistd.h>

void *_sbrk(ptrdiff_t change);

void *sbrk(ptrdiff_t change) {
  return _sbrk(change);
}
