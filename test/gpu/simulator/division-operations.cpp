// The steps that the hardware offers for dividing: by another number, and by pi/2 to reduce an
// angle.
#include "operation.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gpusim {
namespace {

template <class T> using Limits = std::numeric_limits<T>;

/// The power of two by which operands near the ends of the range are moved towards its middle.
template <class T> constexpr int scaleStep = std::is_same_v<T, float> ? 64 : 128;

template <class T> int biasedExponent(T a) {
  return static_cast<int>(toBits(std::fabs(a)) >> (Limits<T>::digits - 1));
}

/// Scales `a`, the numerator or the denominator, so that Newton's iteration meets no denormal. The
/// flag says that only one of the two is scaled, which `div_fmas` has to undo.
template <class T> Flagged<T> scaleForDivision(T a, T denominator, T numerator) {
  const auto isTiny = [](long double x) { return std::fabs(x) < Limits<T>::min(); };
  const T up = std::ldexp(a, scaleStep<T>), down = std::ldexp(a, -scaleStep<T>);
  const bool quotientIsTiny = isTiny(static_cast<long double>(numerator) / denominator);

  if (numerator == 0 || denominator == 0)
    return {Limits<T>::quiet_NaN(), false};
  if (biasedExponent(numerator) - biasedExponent(denominator) >= Limits<T>::max_exponent * 3 / 4)
    return {a == denominator ? up : a, true};
  if (isTiny(denominator))
    return {up, false};
  if (isTiny(1.0L / denominator))
    return {!quotientIsTiny || a == denominator ? down : a, quotientIsTiny};
  if (quotientIsTiny)
    return {a == numerator ? up : a, true};
  return {biasedExponent(numerator) <= Limits<T>::digits ? up : a, false};
}

template <class T> T refineAndUnscale(T error, T reciprocal, T quotient, bool wasScaled) {
  if (!wasScaled)
    return std::fma(error, reciprocal, quotient);
  const int exponent = std::fabs(quotient) >= 1 ? scaleStep<T> : -scaleStep<T>;
  return static_cast<T>(std::ldexp(std::fmal(error, reciprocal, quotient), exponent));
}

/// Supplies the sign, and the answers that the iteration cannot reach.
template <class T> T fixQuotient(T quotient, T denominator, T numerator) {
  const auto isOrdinary = [](T x) { return std::isfinite(x) && x != 0; };
  if (!isOrdinary(numerator) || !isOrdinary(denominator))
    return numerator / denominator;
  const T sign = std::signbit(numerator) == std::signbit(denominator) ? 1 : -1;
  if (biasedExponent(numerator) - biasedExponent(denominator) <
      Limits<T>::min_exponent - Limits<T>::digits - 1)
    return sign * 0;
  return sign * (std::isfinite(quotient) ? std::fabs(quotient) : Limits<T>::infinity());
}

/// The first 1,200 bits of 2/pi, from `echo 'scale=400; obase=16; 2/(4*a(1))' | bc -l`.
constexpr std::string_view twoOverPi =
    "A2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163ABDEBBC561B7246E3A424"
    "DD2E006492EEA09D1921CFE1DEB1CB129A73EE88235F52EBB4484E99C7026B45F7E413991D6"
    "39835339F49C845F8BBDF9283B1FF897FFDE05980FEF2F118B5A0A6D1F6D367ECF27CB09B74"
    "F463F669E5FEA2D7527BAC7EBE5F17B3D0739F78A5292EA6BFB5FB11F8D5D0856033046FC7B";

bool bitOfTwoOverPi(unsigned index) {
  if (index / 4 >= twoOverPi.size())
    return false;
  return hasBit(std::stoul(std::string(1, twoOverPi[index / 4]), nullptr, 16), 3 - index % 4);
}

/// 53 bits of 2/pi, past those whose product with `angle` is a whole number of turns.
double segmentOfTwoOverPi(double angle, uint32_t segment) {
  const int exponent = biasedExponent(angle);
  const int skipped = static_cast<int>(segment & 31) * 53 + std::max(exponent - 1077, 0);
  double bits = 0;
  for (int i = 0; i < 53; ++i)
    bits = 2 * bits + bitOfTwoOverPi(skipped + i);
  return std::ldexp(bits, -53 - skipped + (exponent >= 1968 ? 128 : 0));
}

} // namespace

OperationTable divisionOperations() {
  return {
      {"div_scale_f32", scaleForDivision<float>}, {"div_scale_f64", scaleForDivision<double>},
      {"div_fmas_f32", refineAndUnscale<float>},  {"div_fmas_f64", refineAndUnscale<double>},
      {"div_fixup_f32", fixQuotient<float>},      {"div_fixup_f64", fixQuotient<double>},
      {"trig_preop_f64", segmentOfTwoOverPi},
  };
}

} // namespace gpusim
