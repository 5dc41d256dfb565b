// A choice that becomes a branch still yields the value that was loaded before a store.
// Targets: aarch64-linux-musl
// Flags: -O2 -mcpu=cortex-a72
#include "check.h"

typedef int Wide __attribute__((vector_size(64)));
Wide state, input, output;

__attribute__((noinline)) void exchange(int level, const Wide *in) {
  Wide old = state, next = *in;
  state = next;
  output = level > 3 ? old : next + next;
}

int main(void) {
  state[5] = OPAQUE(7);
  input[5] = OPAQUE(9);
  exchange(OPAQUE(5), &input);
  CHECK(output[5] == 7 && state[5] == 9);
}
