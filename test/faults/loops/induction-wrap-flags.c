// A value that falls without passing zero is not one that rises without wrapping.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

enum { BASE = 1751 };

__attribute__((noinline)) int sum_low_bits(unsigned seed, unsigned rounds) {
  long first = BASE + (seed & 7), value = first, sum = 0;
  for (int left = (rounds & 3) + 6; left; left--) {
    sum += value & 31;
    value -= first & 15;
  }
  return sum;
}

__attribute__((optnone)) static int expected(int first, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += (first - i * (first & 15)) & 31;
  return sum;
}

int main(void) {
  for (int seed = 0; seed < 8; seed++)
    for (int rounds = 0; rounds < 4; rounds++)
      CHECK(sum_low_bits(OPAQUE(seed), OPAQUE(rounds)) == expected(BASE + seed, rounds + 6));
}
