// A masked load reads memory where it stands, not where its result is merged with other lanes.
// Targets: main
// Flags: -O2
#include "check.h"

typedef int Lanes __attribute__((ext_vector_type(4)));
typedef _Bool Mask __attribute__((ext_vector_type(4)));

__attribute__((noinline)) static int take(int *slots, Lanes *wanted, Lanes *out) {
  Lanes keys = *wanted;
  Lanes old = __builtin_masked_load(__builtin_convertvector(keys > 0, Mask), slots);
  slots[1] = 0;
  *out = keys > 0 ? old : keys;
  return (*out)[1];
}

int main(void) {
  int slots[4] = {10, 20, 30, 40};
  Lanes wanted = {1, 1, -1, 1}, out;
  CHECK(take(OPAQUE(&slots[0]), OPAQUE(&wanted), OPAQUE(&out)) == 20);
}
