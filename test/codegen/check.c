#include "check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

uint64_t randomBits(void) {
  static uint64_t state = 0x9e3779b97f4a7c15;
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return state;
}

void fillRandomly(void *bytes, size_t size) {
  for (size_t i = 0; i < size; ++i)
    ((uint8_t *)bytes)[i] = randomBits();
}

uint64_t lowBits(uint64_t value, int bits) {
  return value & (UINT64_MAX >> (64 - bits));
}

int64_t signExtended(uint64_t value, int bits) {
  return (int64_t)(value << (64 - bits)) >> (64 - bits);
}

uint64_t sample(int index, int bits) {
  if (index >= EdgeCount)
    return randomBits();
  uint64_t sign = UINT64_C(1) << (bits - 1), half = UINT64_C(1) << (bits / 2);
  const uint64_t centres[EdgeCount / 3] = {0,     sign,     half,      half / 2,
                                           -half, sign / 2, -half / 2, 0x5555555555555555};
  return lowBits(centres[index / 3] + index % 3 - 1, bits) | randomBits() << (bits - 1) << 1;
}

uint64_t floatSample(int index, int bits) {
  int fractionBits = bits == 16 ? 10 : bits == 32 ? 23 : 52;
  uint64_t sign = UINT64_C(1) << (bits - 1), leastNormal = UINT64_C(1) << fractionBits;
  uint64_t infinity = sign - leastNormal, one = sign / 2 - leastNormal;
  // Numbers of like size, so that every operand shows in the result.
  if (index >= EdgeCount)
    return (randomBits() & sign) | (one + lowBits(randomBits(), fractionBits + 2));
  const uint64_t magnitudes[EdgeCount / 2] = {
      0,   1,       leastNormal - 1, leastNormal,  one / 2,  one - 1,
      one, one + 1, sign / 2,        infinity - 1, infinity, infinity + leastNormal / 2};
  return magnitudes[index / 2] | index % 2 * sign;
}

void expectEqual(const char *function, uint64_t actual, uint64_t expected) {
  if (actual == expected)
    return;
  fprintf(stderr, "%s gave %#llx, not %#llx\n", function, (unsigned long long)actual,
          (unsigned long long)expected);
  exit(1);
}

void expectSameBytes(const char *function, const void *actual, const void *expected, size_t size) {
  for (size_t i = 0; i < size; ++i)
    expectEqual(function, ((const uint8_t *)actual)[i], ((const uint8_t *)expected)[i]);
}

void expectCode(const char *function, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  printf("%s ", function);
  vprintf(format, arguments);
  putchar('\n');
  va_end(arguments);
}

// The tests are constructors, and so have all passed by now.
int main(void) {
  return 0;
}
