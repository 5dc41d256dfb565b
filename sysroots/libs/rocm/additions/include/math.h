/* <math.h> for GPU kernels, on AMD's device library. There is no errno, and no exception flags. */
#ifndef __FERRY_MATH_H
#define __FERRY_MATH_H

#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
#define HUGE_VALL __builtin_huge_vall()
#undef INFINITY
#define INFINITY __builtin_inff()
#undef NAN
#define NAN __builtin_nanf("")

#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 (M_PI / 2)
#define M_PI_4 (M_PI / 4)
#define M_1_PI 0.31830988618379067154
#define M_2_PI (M_1_PI * 2)
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 (M_SQRT2 / 2)

#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling 0

#define FP_FAST_FMA 1
#define FP_FAST_FMAF 1
#define FP_FAST_FMAL 1
#define FP_ILOGB0 (-__INT_MAX__ - 1)
#define FP_ILOGBNAN __INT_MAX__

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4

#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isfinite(x) __builtin_isfinite(x)
#define isinf(x) __builtin_isinf(x)
#define isnan(x) __builtin_isnan(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)
#define isgreater(x, y) __builtin_isgreater(x, y)
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#define isless(x, y) __builtin_isless(x, y)
#define islessequal(x, y) __builtin_islessequal(x, y)
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#define isunordered(x, y) __builtin_isunordered(x, y)

typedef float float_t;
typedef double double_t;

/* clang-format off */
#define __FERRY_UNARY_MATH(each) \
  each(acos) each(acosh) each(asin) each(asinh) each(atan) each(atanh) each(cbrt) each(ceil) \
  each(cos) each(cosh) each(erf) each(erfc) each(exp) each(exp10) each(exp2) each(expm1) \
  each(fabs) each(floor) each(lgamma) each(log) each(log10) each(log1p) each(log2) each(logb) \
  each(nearbyint) each(rint) each(round) each(sin) each(sinh) each(sqrt) each(tan) each(tanh) \
  each(tgamma) each(trunc)
#define __FERRY_BINARY_MATH(each) \
  each(atan2) each(copysign) each(fdim) each(fmax) each(fmin) each(fmod) each(hypot) \
  each(nextafter) each(pow) each(remainder)
/* clang-format on */

#define __FERRY_DECLARE_UNARY(name)                                                                \
  float name##f(float);                                                                            \
  double name(double);                                                                             \
  long double name##l(long double);

#define __FERRY_DECLARE_BINARY(name)                                                               \
  float name##f(float, float);                                                                     \
  double name(double, double);                                                                     \
  long double name##l(long double, long double);

#define __FERRY_DECLARE_OTHERS(Real, suffix)                                                       \
  Real fma##suffix(Real, Real, Real);                                                              \
  Real frexp##suffix(Real, int *);                                                                 \
  int ilogb##suffix(Real);                                                                         \
  Real ldexp##suffix(Real, int);                                                                   \
  long long llrint##suffix(Real);                                                                  \
  long long llround##suffix(Real);                                                                 \
  long lrint##suffix(Real);                                                                        \
  long lround##suffix(Real);                                                                       \
  Real modf##suffix(Real, Real *);                                                                 \
  Real nan##suffix(const char *);                                                                  \
  Real nexttoward##suffix(Real, long double);                                                      \
  Real remquo##suffix(Real, Real, int *);                                                          \
  Real scalbln##suffix(Real, long);                                                                \
  Real scalbn##suffix(Real, int);                                                                  \
  void sincos##suffix(Real, Real *, Real *);

#ifdef __cplusplus
extern "C" {
#endif

__FERRY_UNARY_MATH(__FERRY_DECLARE_UNARY)
__FERRY_BINARY_MATH(__FERRY_DECLARE_BINARY)
__FERRY_DECLARE_OTHERS(float, f)
__FERRY_DECLARE_OTHERS(double, )
__FERRY_DECLARE_OTHERS(long double, l)

#ifdef __cplusplus
}
#endif

#endif
