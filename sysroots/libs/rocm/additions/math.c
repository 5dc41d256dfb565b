// C's names for the functions of AMD's math library. On the GPU, long double is double.

#include <limits.h>
#include <math.h>

// The library returns a second result through a pointer to the work-item's own memory.
#define PRIVATE __attribute__((address_space(5)))

#define DEFINE_UNARY(name)                                                                         \
  float __ocml_##name##_f32(float);                                                                \
  double __ocml_##name##_f64(double);                                                              \
  float name##f(float x) {                                                                         \
    return __ocml_##name##_f32(x);                                                                 \
  }                                                                                                \
  double name(double x) {                                                                          \
    return __ocml_##name##_f64(x);                                                                 \
  }                                                                                                \
  long double name##l(long double x) {                                                             \
    return name(x);                                                                                \
  }

#define DEFINE_BINARY(name)                                                                        \
  float __ocml_##name##_f32(float, float);                                                         \
  double __ocml_##name##_f64(double, double);                                                      \
  float name##f(float x, float y) {                                                                \
    return __ocml_##name##_f32(x, y);                                                              \
  }                                                                                                \
  double name(double x, double y) {                                                                \
    return __ocml_##name##_f64(x, y);                                                              \
  }                                                                                                \
  long double name##l(long double x, long double y) {                                              \
    return name(x, y);                                                                             \
  }

__FERRY_UNARY_MATH(DEFINE_UNARY)
__FERRY_BINARY_MATH(DEFINE_BINARY)

static int clampToInt(long value) {
  return value > INT_MAX ? INT_MAX : value < INT_MIN ? INT_MIN : (int)value;
}

// `Plain` is `Real` as the library knows it, and `width` ends the library's names for that type.
#define DEFINE_OTHERS(Real, suffix, Plain, width)                                                  \
  int __ocml_ilogb_##width(Plain);                                                                 \
  Plain __ocml_remquo_##width(Plain, Plain, PRIVATE int *);                                        \
  Plain __ocml_sincos_##width(Plain, PRIVATE Plain *);                                             \
  Plain __ocml_modf_##width(Plain, PRIVATE Plain *);                                               \
  Real fma##suffix(Real x, Real y, Real z) {                                                       \
    return __builtin_fma##suffix(x, y, z);                                                         \
  }                                                                                                \
  Real frexp##suffix(Real x, int *exponent) {                                                      \
    return __builtin_frexp##suffix(x, exponent);                                                   \
  }                                                                                                \
  int ilogb##suffix(Real x) {                                                                      \
    return __ocml_ilogb_##width(x);                                                                \
  }                                                                                                \
  Real ldexp##suffix(Real x, int exponent) {                                                       \
    return __builtin_ldexp##suffix(x, exponent);                                                   \
  }                                                                                                \
  long long llrint##suffix(Real x) {                                                               \
    return (long long)rint##suffix(x);                                                             \
  }                                                                                                \
  long long llround##suffix(Real x) {                                                              \
    return (long long)round##suffix(x);                                                            \
  }                                                                                                \
  long lrint##suffix(Real x) {                                                                     \
    return (long)rint##suffix(x);                                                                  \
  }                                                                                                \
  long lround##suffix(Real x) {                                                                    \
    return (long)round##suffix(x);                                                                 \
  }                                                                                                \
  Real nan##suffix(const char *payload) {                                                          \
    return NAN;                                                                                    \
  }                                                                                                \
  Real scalbln##suffix(Real x, long exponent) {                                                    \
    return ldexp##suffix(x, clampToInt(exponent));                                                 \
  }                                                                                                \
  Real scalbn##suffix(Real x, int exponent) {                                                      \
    return ldexp##suffix(x, exponent);                                                             \
  }                                                                                                \
  Real modf##suffix(Real x, Real *whole) {                                                         \
    Plain second;                                                                                  \
    Plain fraction = __ocml_modf_##width(x, (PRIVATE Plain *)&second);                             \
    *whole = second;                                                                               \
    return fraction;                                                                               \
  }                                                                                                \
  Real nexttoward##suffix(Real x, long double y) {                                                 \
    if (isunordered(x, y))                                                                         \
      return x + (Real)y;                                                                          \
    return x == y ? (Real)y : nextafter##suffix(x, x < y ? INFINITY : -INFINITY);                  \
  }                                                                                                \
  Real remquo##suffix(Real x, Real y, int *quotient) {                                             \
    int second;                                                                                    \
    Plain rest = __ocml_remquo_##width(x, y, (PRIVATE int *)&second);                              \
    *quotient = second;                                                                            \
    return rest;                                                                                   \
  }                                                                                                \
  void sincos##suffix(Real x, Real *sine, Real *cosine) {                                          \
    Plain second;                                                                                  \
    *sine = __ocml_sincos_##width(x, (PRIVATE Plain *)&second);                                    \
    *cosine = second;                                                                              \
  }

DEFINE_OTHERS(float, f, float, f32)
DEFINE_OTHERS(double, , double, f64)
DEFINE_OTHERS(long double, l, double, f64)
