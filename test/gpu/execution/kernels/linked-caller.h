#include "dialect.h"

extern CONSTANT int primes[4];
int weigh(int value);

KERNEL caller(GLOBAL int *values) {
  unsigned i = GLOBAL_ID(x);
  values[i] = weigh(values[i]) + primes[i % 4];
}
