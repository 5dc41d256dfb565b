// What the code-generation tests are made of. Each defines SUBJECT functions, and TESTs that
// compare those with REFERENCE functions and say which instructions they should hold.
#pragma once

#include <stdint.h>
#include <string.h>

// `weak` keeps callers from learning anything about the function, and it from them.
#define SUBJECT __attribute__((noinline, weak))
// Unoptimized, so that it does not take the path that is being tested.
#define REFERENCE __attribute__((noinline, optnone)) static
#define TEST(name) __attribute__((constructor)) static void test_##name(void)

enum { EdgeCount = 24, SampleCount = 64 };

uint64_t randomBits(void);
void fillRandomly(void *bytes, size_t size);

/// An edge value of a `bits`-wide integer for `index` below EdgeCount, else a random one. The bits
/// above that width are always random.
uint64_t sample(int index, int bits);

/// The same for IEEE numbers of 16, 32 or 64 bits. Infinities and a NaN are among the edge values.
uint64_t floatSample(int index, int bits);

#define FOR_SAMPLES(index) for (int index = 0; index < SampleCount; ++index)

uint64_t lowBits(uint64_t value, int bits);
int64_t signExtended(uint64_t value, int bits);

void expectEqual(const char *function, uint64_t actual, uint64_t expected);
void expectSameBytes(const char *function, const void *actual, const void *expected, size_t size);

/// Has check.sh match the function's disassembly with an extended regular expression, made as by
/// printf. The text is like "; add r0, r0, #1; bx lr;". A leading `!` forbids a match.
__attribute__((format(printf, 2, 3))) void expectCode(const char *function, const char *format,
                                                      ...);
