// The heap of a program that has no `_sbrk` of its own.

#include <errno.h>
#include <stddef.h>
#include <stdint.h>

extern char __heap_start[] __attribute__((weak));
extern char __heap_end[] __attribute__((weak));
// Scripts written for newlib mark only the start, under this name. The stack is then the limit.
extern char end[] __attribute__((weak));

void *_sbrk(ptrdiff_t change) {
  static size_t used;
  char *start = __heap_start ? __heap_start : end;
  uintptr_t top = (uintptr_t)start + used;
  uintptr_t limit = (uintptr_t)(__heap_end ? __heap_end : __builtin_frame_address(0));
  if (change < 0 ? -(size_t)change > used : limit < top || (size_t)change > limit - top) {
    errno = ENOMEM;
    return (void *)-1;
  }
  used += change;
  return (void *)top;
}
