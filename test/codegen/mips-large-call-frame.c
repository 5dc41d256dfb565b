// With 32 KB of arguments the stack pointer moves around a call, and locals must still be found.

#include "check.h"

typedef struct {
  uint32_t words[10000];
} Huge;

SUBJECT void compare(Huge value, const Huge *original, uint32_t *sum) {
  expectSameBytes("compare", &value, original, sizeof value);
  *sum += value.words[9999];
}

#define TEST_LOCAL(name, alignment)                                                                \
  SUBJECT void name(void) {                                                                        \
    _Alignas(alignment) uint32_t sum = 1;                                                          \
    Huge value;                                                                                    \
    fillRandomly(&value, sizeof value);                                                            \
    compare(value, &value, &sum);                                                                  \
    expectEqual(#name, sum, value.words[9999] + 1);                                                \
  }                                                                                                \
  TEST(name) {                                                                                     \
    name();                                                                                        \
    expectCode(#name, "; move \\$fp, \\$sp;");                                                     \
  }

TEST_LOCAL(plainFrame, 4)
TEST_LOCAL(realignedFrame, 64)
