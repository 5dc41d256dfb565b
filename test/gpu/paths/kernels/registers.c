#include "path-kernel.h"

typedef uint32_t Words __attribute__((ext_vector_type(8)));

PATH(swapHalves) {
  return (a << 32 | b >> 32) + (uint32_t)b;
}

PATH(middleOf128) {
  return (unsigned __int128)(a | 1) * (b | 1) >> 32;
}

PATH(vectorLanes) {
  Words words = (Words){1, 2, 3, 4, 5, 6, 7, 8} * (uint32_t)a;
  words[b & 7] = a >> 32;
  return (uint64_t)words[b >> 3 & 7] << 32 | words[2];
}

struct Mixed {
  uint8_t byte;
  uint64_t wide;
  uint16_t narrow;
};
struct Large {
  uint64_t parts[20];
};

__attribute__((noinline)) static struct Mixed makeMixed(uint64_t a, uint64_t b) {
  return (struct Mixed){a, a - b, b};
}

__attribute__((noinline)) static struct Large makeLarge(uint64_t a, uint64_t b) {
  struct Large large;
  for (int i = 0; i < 20; ++i)
    large.parts[i] = a + i * b;
  return large;
}

PATH(structInRegisters) {
  struct Mixed mixed = makeMixed(a, b);
  return mixed.wide + mixed.byte * mixed.narrow;
}

PATH(structInMemory) {
  return makeLarge(a, b).parts[b % 20];
}

// Keeps more 64-bit values alive than there are registers, and rebuilds each from halves of two
// others.
#define UNDER_PRESSURE(count, constraint)                                                          \
  uint64_t live[count], sum = 0;                                                                   \
  _Pragma("unroll") for (int i = 0; i < count; ++i) {                                              \
    live[i] = a += b;                                                                              \
    __asm__ volatile("" : constraint(live[i]));                                                    \
  }                                                                                                \
  _Pragma("unroll") for (int i = 0; i < count; ++i) {                                              \
    uint64_t mixed = live[i] << 32 | live[count - 1 - i] >> 32;                                    \
    __asm__ volatile("" : constraint(mixed));                                                      \
    sum = (sum ^ mixed) + live[i];                                                                 \
    __asm__ volatile("" : constraint(sum));                                                        \
  }                                                                                                \
  return sum

SCALAR_PATH(scalarPressure) {
  UNDER_PRESSURE(80, "+s");
}
VECTOR_PATH(vectorPressure) {
  UNDER_PRESSURE(160, "+v");
}
