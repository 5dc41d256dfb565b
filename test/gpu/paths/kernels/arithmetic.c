#include "path-kernel.h"

typedef uint16_t Shorts __attribute__((ext_vector_type(4)));
typedef int16_t SignedShorts __attribute__((ext_vector_type(4)));
typedef _Float16 Halves __attribute__((ext_vector_type(4)));

// GlobalISel cannot extend a load to 128 bits, so no caller passes a value just as it was loaded.
static unsigned __int128 join(uint64_t high, uint64_t low) {
  return (unsigned __int128)high << 64 | low;
}

PATH(add) {
  return a + b;
}
PATH(subtract) {
  return a - b;
}
PATH(carryChain) {
  return (join(a >> 1, ~b) + join(b >> 1, ~a)) >> 64;
}
PATH(borrowChain) {
  return (join(a >> 1, ~b) - join(b >> 1, ~a)) >> 64;
}

PATH(signExtend8) {
  return (int8_t)(a + b);
}
PATH(signExtend16) {
  return (int16_t)(a + b);
}
PATH(signExtend32) {
  return (int32_t)(a + b);
}
PATH(zeroExtend16) {
  return (uint16_t)(a * b);
}
PATH(extendBit) {
  return -(uint64_t)(a < b);
}
PATH(truncateVector) {
  typedef uint32_t Words __attribute__((ext_vector_type(2)));
  typedef uint16_t Pair __attribute__((ext_vector_type(2)));
  return BITS_AS(uint32_t, __builtin_convertvector(BITS_AS(Words, a + b), Pair));
}

PATH(wideConstant) {
  return a < b ? 0x123456789abcdef0 : a;
}
// These two have the same low half, which is all that a literal holds.
PATH(unsignedConstant) {
  return a + 0x0000000080000001;
}
PATH(negativeConstant) {
  return a + 0xffffffff80000001;
}
PATH(doubleConstant) {
  return BITS_AS(uint64_t, BITS_AS(double, a) * 1234.5 < BITS_AS(double, b) ? 0.1 : 4.0);
}

PATH(packedAdd) {
  return BITS_AS(uint64_t, BITS_AS(Shorts, a) + BITS_AS(Shorts, b));
}
PATH(packedMultiply) {
  return BITS_AS(uint64_t, BITS_AS(Shorts, a) * BITS_AS(Shorts, b));
}
PATH(packedSwizzle) {
  return BITS_AS(uint64_t, BITS_AS(Shorts, a) - BITS_AS(Shorts, b).yxwz);
}
PATH(packedShift) {
  return BITS_AS(uint64_t, BITS_AS(SignedShorts, a) >> (BITS_AS(SignedShorts, b) & 15));
}
PATH(packedMaximum) {
  return BITS_AS(uint64_t,
                 __builtin_elementwise_max(BITS_AS(SignedShorts, a), BITS_AS(SignedShorts, b)));
}
// Clearing an exponent bit keeps out NaNs, whose payloads the host would not match.
PATH(packedHalf) {
  const uint64_t finite = 0xbfffbfffbfffbfff;
  return BITS_AS(uint64_t, BITS_AS(Halves, a & finite) * -BITS_AS(Halves, b & finite));
}

PATH(negate) {
  return BITS_AS(uint64_t, -BITS_AS(double, a));
}
PATH(absolute) {
  return BITS_AS(uint64_t, __builtin_fabs(BITS_AS(double, a)));
}
PATH(negatedAbsolute) {
  return BITS_AS(uint64_t, -__builtin_fabs(BITS_AS(double, a)));
}
PATH(foldedSigns) {
  return -__builtin_fabs(BITS_AS(double, a)) < BITS_AS(double, b);
}

PATH(alignPointer) {
  return (uint64_t)__builtin_align_down((__gpu_global char *)a, 256);
}
PATH(alignPointerByVariable) {
  return (uint64_t)__builtin_align_down((__gpu_global char *)a, 1UL << (b & 63));
}
PATH(alignLocalPointer) {
  return (uint32_t)(uint64_t)__builtin_align_down((__gpu_local char *)a, 16);
}
