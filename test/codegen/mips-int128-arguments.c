// N32 and N64 start a 128-bit argument in an even slot, and leave the one before it empty.

#include "check.h"

#include <stdarg.h>

SUBJECT __int128 second(int first, __int128 value) {
  return value;
}

SUBJECT __int128 afterInts(int count, ...) {
  va_list rest;
  va_start(rest, count);
  while (count--)
    va_arg(rest, int);
  __int128 value = va_arg(rest, __int128);
  va_end(rest);
  return value;
}

// A _BitInt has the alignment of one slot.
SUBJECT _BitInt(128) secondBitInt(int first, _BitInt(128) value) {
  return value;
}

// LLVM makes this call to the library by itself.
SUBJECT __int128 stored(__int128 value) {
  static __int128 place;
#pragma clang diagnostic ignored "-Watomic-alignment"
  __atomic_store_n(&place, value, __ATOMIC_SEQ_CST);
  return place;
}

TEST(slots) {
  __int128 value;
  fillRandomly(&value, sizeof value);
  const __int128 results[] = {second(0, value),
                              secondBitInt(0, value),
                              stored(value),
                              afterInts(0, value),
                              afterInts(1, 1, value),
                              afterInts(6, 1, 2, 3, 4, 5, 6, value),
                              afterInts(8, 1, 2, 3, 4, 5, 6, 7, 8, value)};
  for (size_t i = 0; i < sizeof results / sizeof value; ++i)
    expectSameBytes("slots", &results[i], &value, sizeof value);
  expectCode("second", "; move \\$2, \\$6;");
  expectCode("second", "; move \\$3, \\$7;");
  expectCode("secondBitInt", "; move \\$2, \\$5;");
}
