#include "dialect.h"

#include <string.h>

// Each work-item has a row of its own, and a start and a length that the compiler cannot know.
KERNEL copy(unsigned rowSize, const unsigned *starts, const unsigned *lengths, const char *from,
            char *to) {
  unsigned i = GLOBAL_ID(x);
  memcpy(to + i * rowSize + starts[i], from + i, lengths[i]);
}

KERNEL fill(unsigned rowSize, const unsigned *starts, const unsigned *lengths, const char *from,
            char *to) {
  unsigned i = GLOBAL_ID(x);
  memset(to + i * rowSize + starts[i], from[i], lengths[i]);
}
