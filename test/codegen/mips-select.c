// Release 6 chooses between doubles with sel.d, whose condition lies in an FPU register. It gets
// there from a compare of doubles, of singles or of integers.

#include "check.h"

typedef union {
  uint64_t bits;
  int64_t wide;
  int32_t integer;
  float single;
  double real;
} Value;

static Value sampleOf(int index, int size) {
  uint64_t bits = floatSample(index, 8 * size);
  return size == 4 ? (Value){.integer = bits} : (Value){bits};
}

#define TEST_SELECT(name, field, condition)                                                        \
  SUBJECT double name(const Value *left, const Value *right, double yes, double no) {              \
    __auto_type a = left->field;                                                                   \
    __auto_type b = right->field;                                                                  \
    return condition ? yes : no;                                                                   \
  }                                                                                                \
  REFERENCE int name##Holds(Value left, Value right) {                                             \
    __auto_type a = left.field;                                                                    \
    __auto_type b = right.field;                                                                   \
    return condition;                                                                              \
  }                                                                                                \
  TEST(name) {                                                                                     \
    FOR_SAMPLES(i) FOR_SAMPLES(j) {                                                                \
      Value a = sampleOf(i, sizeof a.field), b = sampleOf(j, sizeof b.field);                      \
      Value yes = {randomBits()}, no = {randomBits()};                                             \
      Value chosen = {.real = name(&a, &b, yes.real, no.real)};                                    \
      expectEqual(#name, chosen.bits, name##Holds(a, b) ? yes.bits : no.bits);                     \
    }                                                                                              \
    expectCode(#name, "; sel\\.d ");                                                               \
  }

#define TEST_COMPARING(field)                                                                      \
  TEST_SELECT(field##Less, field, a < b)                                                           \
  TEST_SELECT(field##NotLess, field, !(a < b))                                                     \
  TEST_SELECT(field##Equal, field, a == b)                                                         \
  TEST_SELECT(field##Unequal, field, a != b)

TEST_COMPARING(real)
TEST_COMPARING(single)
TEST_COMPARING(integer)
TEST_COMPARING(wide)
TEST_SELECT(unordered, real, __builtin_isunordered(a, b))
// sel.d reads only bit 0 of its condition.
TEST_SELECT(highBit, integer, (a ^ b) & 0x400000)
