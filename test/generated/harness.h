// What a generated case may use. harness.c is compiled apart, so the optimizer sees none of it.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef int8_t s8;
typedef int16_t s16;
typedef int32_t s32;
typedef int64_t s64;

#define NOINLINE __attribute__((noinline))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

// Beyond the reach of a 16-bit offset, except on boards, some of which have 16 KB of memory.
#ifdef __linux__
#define LARGE_FRAME 36000
#else
#define LARGE_FRAME 1200
#endif

struct Case {
  unsigned seed;
  u64 (*run)(void);
};
extern const struct Case cases[];

// Each case runs several rounds, and all of these change from one to the next. A case's result is
// what it returns, what it passes to the functions below and what it leaves in the regions.
enum { RegionSize = 2560 };
extern void *region[3];
extern unsigned length;   // At most 120.
extern unsigned distance; // At most 31.
extern u32 word;

// These fill a region with whole numbers from -15 to 15, on which arithmetic is exact.
void *asFloats(void *region);
void *asDoubles(void *region);

u64 observe(u64 value);
u32 observeMixed(s32 a, s64 b, u32 c, s16 d, u64 e, u8 f, s32 g, s64 h, u32 i, s32 j);
// `widths` has a letter for each further argument: `i` for an int, `l` for a long long.
s64 observeVariadic(const char *widths, ...);
void observeBytes(const void *bytes, size_t size);
