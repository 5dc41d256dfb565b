// A program's own operator new shares variables with its callers.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O2 -std=c++17
#include "check.h"

#include <cstdlib>

int purpose;
std::size_t bytes[2];
int *volatile kept;

__attribute__((noinline)) void *operator new(std::size_t size) {
  bytes[purpose] += size;
  return std::malloc(size);
}

void operator delete(void *block) noexcept {
  std::free(block);
}
void operator delete(void *block, std::size_t) noexcept {
  std::free(block);
}

__attribute__((noinline)) static int *allocate() noexcept {
  purpose = 1;
  int *number = new int;
  purpose = 0;
  return number;
}

int main() {
  bytes[0] = 0;
  kept = new int;
  CHECK(bytes[0] == sizeof(int));
  kept = allocate();
  CHECK(bytes[1] == sizeof(int));
}
