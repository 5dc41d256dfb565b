// musl's qsort keeps heaps whose sizes are Leonardo numbers. Just past the 33rd of those, the
// orders of two neighbouring heaps are a 32-bit word apart.
// Targets: mipsel-linux-muslsf
// Flags: -O2

#include "check.h"

enum { Leonardo33 = 11405773, Count = Leonardo33 + 1 };

static unsigned char values[Count];

static int compare(const void *a, const void *b) {
  return *(const unsigned char *)a - *(const unsigned char *)b;
}

int main(void) {
  // Input that is almost sorted keeps this quick.
  memset(values, 2, Count);
  values[Count - 2] = 3;
  values[Count - 1] = 1;
  qsort(values, Count, 1, compare);
  for (int i = 0; i < Count; ++i)
    CHECK(values[i] == (i == 0 ? 1 : i == Count - 1 ? 3 : 2));
}
