// Atomic minimum and maximum, which must extend narrow values by their own signedness.

#include "check.h"

#include <stdint.h>

#pragma clang diagnostic ignored "-Watomic-alignment"

// Tries every pair of values at each place in a word.
#define TEST_TYPE(Type)                                                                            \
  for (int i = 0; i < 100; ++i) {                                                                  \
    static const int values[] = {4, -2, 100, -100, 0};                                             \
    static _Alignas(8) Type cells[4];                                                              \
    Type *cell = &cells[i / 25], a = (Type)values[i / 5 % 5], b = (Type)values[i % 5];             \
    *cell = a;                                                                                     \
    CHECK(__atomic_fetch_min(cell, b, __ATOMIC_SEQ_CST) == a && *cell == (a < b ? a : b));         \
    *cell = a;                                                                                     \
    CHECK(__atomic_fetch_max(cell, b, __ATOMIC_SEQ_CST) == a && *cell == (a > b ? a : b));         \
  }

int main(void) {
  TEST_TYPE(int8_t)
  TEST_TYPE(uint8_t)
  TEST_TYPE(int16_t)
  TEST_TYPE(uint16_t)
  TEST_TYPE(int32_t)
  TEST_TYPE(uint32_t)
  TEST_TYPE(int64_t)
  TEST_TYPE(uint64_t)
}
