#include "operation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gpusim {
namespace {

/// The host's library has no half precision. A double holds the exact product of two halves.
template <class T> using Wide = std::conditional_t<std::is_same_v<T, Half>, double, T>;

template <class T> T minimum(T a, T b) {
  return a == b ? fromBits<T>(toBits(a) | toBits(b))
                : static_cast<T>(std::fmin(Wide<T>{a}, Wide<T>{b}));
}

template <class T> T maximum(T a, T b) {
  return -minimum<T>(-a, -b);
}

template <class T> T median(T a, T b, T c) {
  if (std::isnan(Wide<T>{a}) || std::isnan(Wide<T>{b}) || std::isnan(Wide<T>{c}))
    return minimum(minimum(a, b), c);
  return maximum(minimum(a, b), minimum(maximum(a, b), c));
}

template <class T> T fractionalPart(T a) {
  return std::min(a - std::floor(a), std::nextafter(T{1}, T{0}));
}

template <class T> T mantissaOf(T a) {
  int exponent = 0;
  return std::frexp(a, &exponent);
}

template <class T> int32_t exponentOf(T a) {
  return std::isfinite(a) && a != 0 ? std::ilogb(a) + 1 : 0;
}

template <class To, class From> To convert(From a) {
  return static_cast<To>(a);
}

template <class To, class From> To saturate(From a) {
  using Limits = std::numeric_limits<To>;
  return std::isnan(a) ? 0 : static_cast<To>(std::clamp<double>(a, Limits::min(), Limits::max()));
}

/// Rounds twice.
float multiplyThenAdd(float a, float b, float c) {
  const volatile float product = a * b;
  return product + c;
}

template <class T> OperationTable arithmetic(const std::string &type) {
  return {
      {"add" + type, [](T a, T b) -> T { return a + b; }},
      {"sub" + type, [](T a, T b) -> T { return a - b; }},
      {"subrev" + type, [](T a, T b) -> T { return b - a; }},
      {"mul" + type, [](T a, T b) -> T { return a * b; }},
      // These differ only in where the operands are encoded, and all print them in the same order.
      {"fma" + type + " fmac" + type + " fmaak" + type + " fmamk" + type,
       [](T a, T b, T c) { return static_cast<T>(std::fma(Wide<T>{a}, Wide<T>{b}, Wide<T>{c})); }},
      {"min" + type, minimum<T>},
      {"max" + type, maximum<T>},
      {"med3" + type, median<T>},
      {"min3" + type, [](T a, T b, T c) { return minimum(minimum(a, b), c); }},
      {"max3" + type, [](T a, T b, T c) { return maximum(maximum(a, b), c); }},
      {"minmax" + type, [](T a, T b, T c) { return maximum(minimum(a, b), c); }},
      {"maxmin" + type, [](T a, T b, T c) { return minimum(maximum(a, b), c); }},
      {"floor" + type, [](T a) { return static_cast<T>(std::floor(Wide<T>{a})); }},
      {"ceil" + type, [](T a) { return static_cast<T>(std::ceil(Wide<T>{a})); }},
      {"trunc" + type, [](T a) { return static_cast<T>(std::trunc(Wide<T>{a})); }},
      {"rndne" + type, [](T a) { return static_cast<T>(std::rint(Wide<T>{a})); }},
  };
}

template <class T> OperationTable decomposition(const std::string &type) {
  return {
      {"fract" + type, fractionalPart<T>},
      {"ldexp" + type, [](T a, int32_t exponent) { return std::ldexp(a, exponent); }},
      {"frexp_mant" + type, mantissaOf<T>},
      {"frexp_exp_i32" + type, exponentOf<T>},
      {"cvt_i32" + type, saturate<int32_t, T>},
      {"cvt_u32" + type, saturate<uint32_t, T>},
      {"cvt" + type + "_i32", convert<T, int32_t>},
      {"cvt" + type + "_u32", convert<T, uint32_t>},
  };
}

OperationTable conversions() {
  return {
      {"cvt_f16_f32", convert<Half, float>},
      {"cvt_f32_f16", convert<float, Half>},
      {"cvt_f32_f64", convert<float, double>},
      {"cvt_f64_f32", convert<double, float>},
      {"cvt_f32_ubyte0", convert<float, uint8_t>},
      {"cvt_f32_ubyte1", [](uint32_t a) -> float { return static_cast<uint8_t>(a >> 8); }},
      {"cvt_f32_ubyte2", [](uint32_t a) -> float { return static_cast<uint8_t>(a >> 16); }},
      {"cvt_f32_ubyte3", [](uint32_t a) -> float { return static_cast<uint8_t>(a >> 24); }},
      {"mad_f32 mac_f32 madak_f32 madmk_f32", multiplyThenAdd},
      {"cvt_pk_f16_f32",
       [](float low, float high) -> uint32_t {
         return toBits(static_cast<Half>(low)) | toBits(static_cast<Half>(high)) << 16;
       }},
      {"pack_b32_f16",
       [](Half low, Half high) -> uint32_t { return toBits(low) | toBits(high) << 16; }},
  };
}

/// The transcendental unit has no single-precision denormals, whatever the mode.
template <double (*Function)(double)> float transcendental(float a) {
  const auto flush = [](float x) {
    return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x;
  };
  return flush(static_cast<float>(Function(flush(a))));
}

/// In double precision it gives only a first guess, about as good as a float, which the code has to
/// refine.
template <double (*Function)(double)> double estimate(double a) {
  const double exact = Function(a);
  return std::ldexp(double{static_cast<float>(mantissaOf(exact))}, exponentOf(exact));
}

double reciprocal(double a) {
  return 1 / a;
}
/// Gives a float, so that nothing rounds it again.
template <bool AwayFromZero> double directedReciprocal(double a) {
  const auto nearest = static_cast<float>(1 / a);
  const double product = nearest * a;
  if (AwayFromZero ? product < 1 : product > 1)
    return std::nextafter(nearest, AwayFromZero ? 2 * nearest : 0);
  return nearest;
}
double reciprocalRoot(double a) {
  return 1 / std::sqrt(a);
}
double sineOfTurns(double a) {
  return std::sin(2 * std::numbers::pi * std::remainder(a, 1));
}
double cosineOfTurns(double a) {
  return std::cos(2 * std::numbers::pi * std::remainder(a, 1));
}

OperationTable approximations() {
  return {
      {"rcp_f32", transcendental<reciprocal>},
      {"rcp_f32_toward_zero", transcendental<directedReciprocal<false>>},
      {"rcp_f32_away_from_zero", transcendental<directedReciprocal<true>>},
      {"rsq_f32", transcendental<reciprocalRoot>},
      {"sqrt_f32", transcendental<std::sqrt>},
      {"exp_f32", transcendental<std::exp2>},
      {"log_f32", transcendental<std::log2>},
      {"sin_f32", transcendental<sineOfTurns>},
      {"cos_f32", transcendental<cosineOfTurns>},
      {"rcp_f64", estimate<reciprocal>},
      {"rsq_f64", estimate<reciprocalRoot>},
  };
}

} // namespace

OperationTable floatOperations() {
  return concatenate({arithmetic<Half>("_f16"), arithmetic<float>("_f32"),
                      arithmetic<double>("_f64"), decomposition<float>("_f32"),
                      decomposition<double>("_f64"), conversions(), approximations()});
}

} // namespace gpusim
