// The indices of a masked gather or scatter count elements, and can be unsigned.
// Targets: main
// Flags: -O2
#include "check.h"

typedef _Bool Mask __attribute__((ext_vector_type(4)));
typedef unsigned char Indices __attribute__((ext_vector_type(4)));
typedef double Values __attribute__((ext_vector_type(4)));

static double table[256];

int main(void) {
  Mask mask = {1, 1, 0, 1};
  Indices indices = {0, 2, 4, OPAQUE(200)};
  __builtin_masked_scatter(mask, indices, (Values){1, 2, 3, 4}, table);
  CHECK(table[0] == 1 && table[2] == 2 && table[4] == 0 && table[200] == 4);
  CHECK(__builtin_masked_gather(mask, indices, table)[3] == 4);
}
