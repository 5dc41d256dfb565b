#include "../../paths/kernels/path-kernel.h"

#define SIGNED(bits, value) ((int32_t)((uint32_t)(value) << (32 - (bits))) >> (32 - (bits)))

PATH(quotient24) {
  return ((uint32_t)a & 0xffffff) / ((uint32_t)b & 0xffffff);
}
PATH(remainder24) {
  return ((uint32_t)a & 0xffffff) % ((uint32_t)b & 0xffffff);
}
PATH(quotient23) {
  return ((uint32_t)a & 0x7fffff) / ((uint32_t)b & 0x7fffff);
}
PATH(wideQuotient24) {
  return (a >> 40) / (b >> 40);
}
PATH(signedQuotient24) {
  return SIGNED(24, a) / SIGNED(24, b);
}
PATH(extendedQuotient) {
  return (uint32_t)(int16_t)a / (uint32_t)(int16_t)b;
}
PATH(extendedRemainder) {
  return (uint32_t)(int16_t)a % (uint32_t)(int16_t)b;
}

PATH(byteQuotient) {
  return (int8_t)a / (int8_t)b;
}
PATH(shortQuotient) {
  return (int16_t)a / (int16_t)b;
}
PATH(wideShortQuotient) {
  return (int64_t)(int16_t)a / (int16_t)b;
}
PATH(wideIntQuotient) {
  return (int64_t)(int32_t)a / (int32_t)b;
}
