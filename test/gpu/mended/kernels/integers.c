#include "../../paths/kernels/path-kernel.h"

typedef uint32_t Pair __attribute__((ext_vector_type(2)));

#define BYTE(value, index) ((uint32_t)(value) >> 8 * (index) & 0xff)
#define PRODUCT(index) (BYTE(a, index) * BYTE(b, index))

PATH(signByte) {
  return (uint32_t)((int32_t)b >> 8) >> 24 | ((uint32_t)a & 0xffff00) | (uint32_t)a << 24;
}
PATH(signHalf) {
  return (uint32_t)((int32_t)b >> 16) | (uint32_t)a << 16;
}

PATH(wideFactors) {
  return ((uint32_t)a & 0x3ff) * BYTE(b, 0) + PRODUCT(2) + BYTE(b, 3);
}
PATH(differenceOfProducts) {
  return PRODUCT(0) + (PRODUCT(1) ^ (uint32_t)(a >> 32));
}

PATH(carryAfterSum) {
  unsigned carry;
  __builtin_addc(a >> 32, b >> 32, 0, &carry);
  uint32_t sum = __builtin_addc((uint32_t)a + (uint32_t)b, 0, carry, &carry);
  return sum ^ carry << 31;
}

PATH(swappedPair) {
  Pair pair = BITS_AS(Pair, a);
  return BITS_AS(uint64_t, ((Pair){pair.y, 0} | (Pair){0, pair.x}));
}

PATH(shiftedShort) {
  return (uint16_t)((int16_t)a >> 8) ^ (uint32_t)b;
}

__attribute__((noinline)) uint32_t sameOutsideMask(uint32_t x, uint32_t y, uint32_t mask) {
  uint32_t same = x ^ ~y, masked = same & mask;
  // Other uses keep the middle end from simplifying it.
  __asm__ volatile("" ::"v"(same), "v"(masked));
  return masked ^ same;
}
PATH(sharedTerm) {
  return sameOutsideMask(a, b, b >> 32);
}

PATH(leadingZeros8) {
  return (int8_t)a == 0 ? (uint8_t)-1 : (uint8_t)__builtin_clzg((uint8_t)a);
}
PATH(leadingZeros16) {
  return __builtin_elementwise_clzg((uint16_t)a, (uint16_t)-1);
}

PATH(orWithMask) {
  // Only after selection is the high word of the mask seen to be all ones either way.
  int64_t less = -((int64_t)a < (int64_t)b);
  return (a + (less & 24)) | (less | -256);
}

PATH(maskedProductPlus) {
  return (a & 0xffffff) * (a >> 32 & 0xffffff) + b;
}
