// A chain of comparisons of adjacent members still tells which of them failed.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

struct Key {
  int major, minor, patch;
};
int stage;

__attribute__((noinline)) _Bool same(struct Key left[static 1], struct Key right[static 1],
                                     int first, int second, int third) {
  _Bool equal = 0;
  int reached = first;
  if (__builtin_expect(left->major == right->major, 0)) {
    reached = second;
    if (__builtin_expect(left->minor == right->minor, 0)) {
      reached = third;
      equal = left->patch == right->patch;
    }
  }
  stage = reached;
  return equal;
}

int main(void) {
  struct Key left = {0}, right = {0};
  CHECK(same(&left, &right, 1, 2, 3) && stage == 3);
  left.minor = 1;
  CHECK(!same(&left, &right, 1, 2, 3) && stage == 2);
  left.major = 1;
  CHECK(!same(&left, &right, 1, 2, 3) && stage == 1);
}
