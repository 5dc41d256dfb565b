// A kernel NAME_float and NAME_double for each math function. The including file says how its
// language spells them.
#include "dialect.h"

#define MATH_KERNEL(name, Real, expression)                                                        \
  KERNEL name##_##Real(GLOBAL const Real *xs, GLOBAL const Real *ys, GLOBAL const Real *zs,        \
                       GLOBAL int *integers, GLOBAL Real *results) {                               \
    unsigned i = GLOBAL_ID(x);                                                                     \
    Real x = xs[i], y = ys[i], z = zs[i];                                                          \
    int n = integers[i], integer = 0;                                                              \
    results[i] = expression;                                                                       \
    integers[i] = integer;                                                                         \
  }

#define FUNCTION(name, arguments, floatUlp, doubleUlp)                                             \
  MATH_KERNEL(name, float, FLOAT_FORM(name) arguments)                                             \
  MATH_KERNEL(name, double, DOUBLE_FORM(name) arguments)
#include "math-functions.def"

MATH_KERNEL(divide, float, x / y)
MATH_KERNEL(divide, double, x / y)
