#include "dialect.h"

CONSTANT int primes[4] = {2, 3, 5, 7};

__attribute__((noinline)) int weigh(int value) {
  return value * primes[value & 3];
}

KERNEL callee(GLOBAL int *values) {
  values[GLOBAL_ID(x)] = weigh(values[GLOBAL_ID(x)]);
}
