// Reading an element does not make it safe to read a wider value at its address.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

#include <string.h>
#include <sys/mman.h>

__attribute__((noinline)) static unsigned sum_payloads(const unsigned *words, int count) {
  unsigned sum = 0;
#pragma clang loop vectorize(enable)
  for (int i = 0; i < count; i++)
    if (words[i] == 1) {
      unsigned long long record;
      memcpy(&record, words + i, sizeof record);
      sum += record >> 20;
    }
  return sum;
}

int main(void) {
  enum { PAGE = 65536, COUNT = 64 };
  char *pages = mmap(0, 2 * PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK(mprotect(pages + PAGE, PAGE, PROT_NONE) == 0);
  unsigned *words = (unsigned *)(pages + PAGE) - COUNT;
  words[4] = 1;
  words[5] = 3;
  CHECK(sum_payloads(words, OPAQUE(COUNT)) == 3 << 12);
}
