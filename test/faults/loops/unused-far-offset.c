// An offset that the loop never uses must not hide an overlap by wrapping the checked range.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

enum { Count = 96 };
static const long far = 1L << 61;
unsigned char line[Count + 8], never[Count];

__attribute__((noinline)) void chosenOffset(unsigned char *out, const unsigned char *use, long n) {
#pragma clang loop vectorize(enable)
  for (long i = 0; i < n; i++)
    out[i] = line[i] + (line[i + (use[i] ? -far : 1)] & 128) + 1;
}

__attribute__((noinline)) void guardedOffset(unsigned char *out, const unsigned char *use, long n) {
#pragma clang loop vectorize(enable)
  for (long i = 0; i < n; i++) {
    unsigned char value = line[i];
    if (use[i])
      value += line[i - far];
    out[i] = value + 1;
  }
}

static void checkCountsUp(void (*fill)(unsigned char *, const unsigned char *, long)) {
  memset(line, 0, sizeof line);
  fill(line + 1, never, Count);
  for (volatile int i = 0; i <= Count; i++)
    CHECK(line[i] == i);
}

int main(void) {
  checkCountsUp(chosenOffset);
  checkCountsUp(guardedOffset);
}
