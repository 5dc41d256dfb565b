// Goes wrong in the way that its argument names.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((noinline)) void trap(void) {
  __builtin_trap();
}

__attribute__((noinline)) void store(volatile int *address) {
  *address = 1;
}

static int recurse(volatile int depth) {
  return depth < 0 ? 0 : recurse(depth + 1) + depth;
}

int main(int count, char **arguments) {
  void (*volatile nowhere)(void) = (void (*)(void))0x70000001;
  puts("before");
  if (strcmp(arguments[1], "trap") == 0)
    trap();
  if (strcmp(arguments[1], "store") == 0)
    store((int *)0xfffffff1);
  if (strcmp(arguments[1], "null") == 0)
    store((int *)(size_t)(count - 2));
  if (strcmp(arguments[1], "jump") == 0)
    nowhere();
  if (strcmp(arguments[1], "recurse") == 0)
    recurse(0);
  if (strcmp(arguments[1], "abort") == 0)
    abort();
  while (strcmp(arguments[1], "spin") == 0)
    __asm__ volatile("" : : : "memory");
}
