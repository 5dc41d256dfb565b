// Code written at run time runs once __builtin___clear_cache has been called on it.

#include "check.h"

#include <sys/mman.h>

// A section of its own leaves nothing but this function to copy, and it refers to no address.
__attribute__((section("copied"), noinline)) int triple(int value) {
  return 3 * value;
}
extern const char copiedStart[] __asm__("__start_copied"), copiedEnd[] __asm__("__stop_copied");

int main(void) {
  size_t size = copiedEnd - copiedStart;
  char *code =
      mmap(NULL, size, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK(code != MAP_FAILED);
  memcpy(code, copiedStart, size);
  __builtin___clear_cache(code, code + size);
  CHECK(((int (*)(int))code)(14) == 42);
}
