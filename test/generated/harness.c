// Runs the generated cases, and prints a hash of each one's results.
#include "harness.h"

#include <stdarg.h>
#include <stdio.h>

enum { Regions = 3, Words = Regions * RegionSize / sizeof(u32) };
typedef u32 __attribute__((may_alias)) AnyWord;
static _Alignas(16) AnyWord memory[Words];

void *region[Regions] = {memory, memory + Words / Regions, memory + 2 * Words / Regions};
unsigned length, distance;
u32 word;

static u32 randomState, hash;

static u32 nextRandom(void) {
  randomState ^= randomState << 13;
  randomState ^= randomState >> 17;
  return randomState ^= randomState << 5;
}

static void addToHash(u32 value) {
  hash = (hash ^ value) * 0x01000193;
  hash ^= hash >> 15;
}

u64 observe(u64 value) {
  addToHash(value);
  addToHash(value >> 32);
  return (u64)hash << 32 | ~hash;
}

u32 observeMixed(s32 a, s64 b, u32 c, s16 d, u64 e, u8 f, s32 g, s64 h, u32 i, s32 j) {
  const s64 values[] = {a, b, c, d, e, f, g, h, i, j};
  observeBytes(values, sizeof values);
  return hash;
}

s64 observeVariadic(const char *widths, ...) {
  va_list arguments;
  va_start(arguments, widths);
  for (; *widths; ++widths)
    observe(*widths == 'i' ? va_arg(arguments, int) : va_arg(arguments, long long));
  va_end(arguments);
  return (s32)hash;
}

void observeBytes(const void *bytes, size_t size) {
  for (const u8 *byte = bytes; size--; ++byte)
    addToHash(*byte);
}

static int smallNumber(void) {
  const u32 random = nextRandom();
  return (int)(random & 15) - (int)(random >> 28);
}

void *asFloats(void *region) {
  for (size_t i = 0; i < RegionSize / sizeof(float); ++i)
    ((float *)region)[i] = smallNumber();
  return region;
}

void *asDoubles(void *region) {
  for (size_t i = 0; i < RegionSize / sizeof(double); ++i)
    ((double *)region)[i] = smallNumber();
  return region;
}

// Uniform words seldom compare equal or lie on a limit, so every other round has mostly such.
static u32 nextWord(unsigned round) {
  static const u32 edges[] = {0, 0, 1, 0xffffffff, 0x80000000, 0x7fffffff, 0x00ff0080, 0x80007fff};
  const u32 random = nextRandom();
  return round % 2 && random % 4 ? edges[random >> 29] : random;
}

static void runRound(const struct Case *test, unsigned round) {
  for (size_t i = 0; i < Words; ++i)
    memory[i] = nextWord(round);
  word = nextWord(round);
  observe(test->run());
  for (size_t i = 0; i < Words; ++i)
    addToHash(memory[i]);
}

int main(void) {
  // Around the widths of vectors and of unrolled loops.
  static const u8 lengths[] = {0, 1, 5, 8, 16, 17, 33, 64, 79, 120};
  static const u8 distances[] = {0, 1, 2, 3, 4, 7, 8, 15, 16, 31};
  for (const struct Case *test = cases; test->run; ++test) {
    randomState = test->seed * 0x9e3779b9 | 1;
    hash = 0;
    for (unsigned round = 0; round < sizeof lengths; ++round) {
      length = lengths[round];
      distance = distances[nextRandom() % sizeof distances];
      runRound(test, round);
    }
    printf("seed %u: %08lx\n", test->seed, (unsigned long)hash);
    fflush(stdout);
  }
}
