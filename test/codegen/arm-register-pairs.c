// A 64-bit operand of inline assembly. LDREXD, STREXD and ARM's LDRD and STRD need it in an even
// register and the next one, wherever the calling convention had put its halves.

#include "check.h"

SUBJECT uint64_t exchange(uint64_t *place, int before, uint64_t value) {
  uint64_t old;
  int failed;
  __asm__ volatile("1: ldrexd %0, %H0, [%3]\n"
                   "strexd %1, %4, %H4, [%3]\n"
                   "cmp %1, #0\n"
                   "bne 1b"
                   : "=&r"(old), "=&r"(failed), "+m"(*place)
                   : "r"(place), "r"(value)
                   : "cc");
  return old + before;
}

// The halves arrive in r1 and r2, which are no pair.
SUBJECT void storeHalves(uint64_t *place, uint32_t high, uint32_t low) {
  __asm__("strd %2, %H2, [%1]" : "=m"(*place) : "r"(place), "r"((uint64_t)high << 32 | low));
}

SUBJECT uint32_t loadHighHalf(const uint64_t *place) {
  uint64_t value;
  __asm__("ldrd %0, %H0, [%1]" : "=r"(value) : "r"(place), "m"(*place));
  return value >> 32;
}

// Q and R name the less and the more significant half, in either byte order.
static inline uint64_t addTied(uint64_t a, uint64_t b) {
  __asm__("adds %Q0, %Q0, %Q1\nadc %R0, %R0, %R1" : "+&r"(a) : "r"(b) : "cc");
  return a;
}

SUBJECT uint64_t subtractMatched(uint64_t a, uint64_t b) {
  uint64_t result;
  __asm__("subs %Q0, %Q1, %Q2\nsbc %R0, %R1, %R2" : "=&r"(result) : "r"(a), "0"(b) : "cc");
  return result;
}

enum { Live = 8 };

// More pairs are live than there are registers, so that whole pairs are spilled and reloaded.
SUBJECT void addAround(uint64_t *values, int rounds) {
  uint64_t live[Live];
#pragma unroll
  for (int i = 0; i < Live; ++i)
    live[i] = values[i];
  while (rounds--)
#pragma unroll
    for (int i = 0; i < Live; ++i)
      live[i] = addTied(live[i], live[(i + 3) % Live]);
#pragma unroll
  for (int i = 0; i < Live; ++i)
    values[i] = live[i];
}

REFERENCE void addAroundPlainly(uint64_t *values, int rounds) {
  for (int i = 0; i < rounds * Live; ++i)
    values[i % Live] += values[(i + 3) % Live];
}

#define PAIR "(r0, r1|r2, r3|r4, r5|r6, r7|r8, r9|r10, r11)"

TEST(loadsAndStores) {
  FOR_SAMPLES(i) FOR_SAMPLES(j) {
    uint64_t a = sample(i, 64), b = sample(j, 64), place = a;
    expectEqual("exchange", exchange(&place, j, b), a + j);
    expectEqual("exchange", place, b);
    storeHalves(&place, a >> 32, a);
    expectEqual("storeHalves", place, a);
    expectEqual("loadHighHalf", loadHighHalf(&b), b >> 32);
  }
  expectCode("exchange", "; ldrexd " PAIR ", [^;]*; strexd [a-z0-9]+, " PAIR);
  expectCode("storeHalves", "; strd " PAIR);
  expectCode("loadHighHalf", "; ldrd " PAIR);
}

TEST(tiedOperands) {
  FOR_SAMPLES(i) {
    uint64_t actual[Live], expected[Live];
    for (int k = 0; k < Live; ++k)
      actual[k] = expected[k] = sample((i + 5 * k) % SampleCount, 64);
    expectEqual("subtractMatched", subtractMatched(actual[0], actual[1]), actual[0] - actual[1]);
    addAround(actual, i % 4);
    addAroundPlainly(expected, i % 4);
    expectSameBytes("addAround", actual, expected, sizeof actual);
  }
  expectCode("subtractMatched", "; subs[^;]*; sbc");
  expectCode("addAround", "; adds[^;]*; adc.*; (strd|stm)[^;]*sp");
}
