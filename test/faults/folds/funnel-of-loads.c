// A word put together from parts of two members sees a store to either of them.
// Targets: main
// Flags: -O2
#include "check.h"

struct Window {
  unsigned low, high;
};

__attribute__((noinline)) unsigned slide(struct Window *read, struct Window *written,
                                         unsigned side) {
  written->high = side * side * side;
  return read->low >> 8 | read->high << 24;
}

int main(void) {
  struct Window window = {0x11223344, 0};
  CHECK(slide(OPAQUE(&window), OPAQUE(&window), OPAQUE(3u)) == 0x1b112233);
}
