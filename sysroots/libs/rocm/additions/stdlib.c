#include <stdlib.h>

void abort(void) {
  __builtin_trap();
}

int abs(int value) {
  return __builtin_abs(value);
}

long labs(long value) {
  return __builtin_labs(value);
}

long long llabs(long long value) {
  return __builtin_llabs(value);
}
