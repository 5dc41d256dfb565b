// An interleaving store that takes two instructions copes with a lane that is left undefined.
// Targets: armv7-linux-musleabihf
// Flags: -O2 -mfpu=neon
#include "check.h"

typedef int Channel __attribute__((vector_size(32)));
typedef int Frames __attribute__((vector_size(64)));

__attribute__((noinline)) void interleave(Frames *frames, const Channel *left,
                                          const Channel *right) {
  *frames =
      __builtin_shufflevector(*left, *right, 0, 8, 1, 9, 2, 10, 3, 11, -1, 12, 5, 13, 6, 14, 7, 15);
}

int main(void) {
  Channel left = {0, 2, 4, 6, 8, 10, 12, 14}, right = left + 1;
  Frames frames;
  interleave(OPAQUE(&frames), OPAQUE(&left), OPAQUE(&right));
  for (int i = 0; i < 16; i++)
    CHECK(i == 8 || frames[i] == i);
}
