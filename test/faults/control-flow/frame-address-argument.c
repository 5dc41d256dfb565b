// A function's frame still exists during a last call that is given its address.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) int isAboveMe(const char *frame) {
  return frame > OPAQUE((const char *)__builtin_frame_address(0));
}

__attribute__((noinline)) int handOver(void) {
  return isAboveMe(__builtin_frame_address(0));
}

int main(void) {
  CHECK(handOver());
}
