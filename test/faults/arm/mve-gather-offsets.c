// The offsets of a vectorized gather are rewritten for MVE, which must not change the addresses.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55
#include "check.h"

enum { count = 12 };
static int table[1 << count], results[count];

__attribute__((noinline)) void powersOfTwo(int *restrict out, const int *in, int n) {
  for (int i = 0; i < n; i++)
    out[i] = in[1 << i] + 1;
}

// Four of these strides are one step more than an instruction's offset can hold.
__attribute__((noinline)) void column(int *restrict out, const int *in, int n) {
  for (int i = 0; i < n; i++)
    out[i] = in[32 * i] + 1;
}

int main(void) {
  for (volatile int i = 0; i < 1 << count; i++)
    table[i] = 3 * i;
  powersOfTwo(results, table, OPAQUE(count));
  for (volatile int i = 0; i < count; i++)
    CHECK(results[i] == (3 << i) + 1);
  column(results, table, OPAQUE(count));
  for (volatile int i = 0; i < count; i++)
    CHECK(results[i] == 96 * i + 1);
}
