#include "../../paths/kernels/path-kernel.h"

typedef double Doubles __attribute__((ext_vector_type(2)));
typedef _Float16 Halves __attribute__((ext_vector_type(2)));

#define FLOAT(bits) BITS_AS(float, (uint32_t)(bits))

PATH(copySigns) {
  Halves signs =
      __builtin_convertvector((Doubles){BITS_AS(double, b), -BITS_AS(double, b)}, Halves);
  return BITS_AS(uint32_t, __builtin_elementwise_copysign(BITS_AS(Halves, (uint32_t)a), signs));
}

PATH(unlessEqual) {
  float chosen = __builtin_islessgreater(FLOAT(a), 99.5F) ? FLOAT(b) : 99.5F;
  return BITS_AS(uint32_t, chosen *FLOAT(b));
}

PATH(fromZero) {
  return BITS_AS(uint32_t, (0.0F - FLOAT(a)) * FLOAT(b));
}

PATH(negatedMedian) {
  return BITS_AS(uint32_t, -__builtin_amdgcn_fmed3f(BITS_AS(float, (uint32_t)a), 2, 4));
}
