// Two calls that come to write into one buffer each get the alignment that they were promised.
// Targets: main
// Flags: -O2
#include "check.h"
#include <stdint.h>

static volatile uintptr_t misalignment;

__attribute__((noinline)) void fillAligned(char *buffer) {
  misalignment |= OPAQUE((uintptr_t)buffer) % 256;
  memset(buffer, 1, 256);
}

__attribute__((noinline)) void fillWords(int *words) {
  memset(words, 2, 256);
}
__attribute__((noinline)) int at(const char *bytes, int index) {
  return bytes[index];
}

#define ALIGNED                                                                                    \
  {                                                                                                \
    _Alignas(256) char buffer[256];                                                                \
    fillAligned(buffer);                                                                           \
    memcpy(result, buffer, 256);                                                                   \
  }
#define WORDS                                                                                      \
  {                                                                                                \
    int words[64];                                                                                 \
    fillWords(words);                                                                              \
    memcpy(result, words, 256);                                                                    \
  }

__attribute__((noinline)) int alignedFirst(int aligned) {
  char result[256];
  if (aligned)
    ALIGNED else WORDS return at(result, OPAQUE(3));
}

__attribute__((noinline)) int alignedLast(int aligned) {
  char result[256];
  if (aligned != 1)
    WORDS else ALIGNED return at(result, OPAQUE(3));
}

int main(void) {
  // A frame may be aligned by luck, so try several depths of stack.
  for (int depth = 16; depth <= 64; depth += 16) {
    volatile char padding[OPAQUE(depth)];
    padding[0] = 0;
    CHECK(alignedFirst(OPAQUE(1)) == 1 && alignedLast(OPAQUE(1)) == 1);
  }
  CHECK(misalignment == 0);
}
