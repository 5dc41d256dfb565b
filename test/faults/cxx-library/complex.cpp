// On the axes, the functions of std::complex agree with the real ones, at every magnitude.
// Targets: main
// Flags: -O1
#include "check.h"

#include <complex>
#include <limits>

template <class Real> static bool is(std::complex<Real> value, Real real, Real imaginary) {
  const Real error = 8 * std::numeric_limits<Real>::epsilon();
  return std::abs(value.real() - real) <= error * std::abs(real) &&
         std::abs(value.imag() - imaginary) <= error * std::abs(imaginary);
}

template <class Real> static void check() {
  using Complex = std::complex<Real>;
  const Real right = std::acos(Real(0)), largest = std::numeric_limits<Real>::max();
  for (Real x : {Real(2), Real(1e5), Real(1e12), largest / 8}) {
    CHECK(is<Real>(std::sqrt(Complex(-x)), 0, std::sqrt(x)));
    CHECK(is<Real>(std::asinh(Complex(-x)), -std::asinh(x), 0));
    CHECK(is<Real>(std::asin(Complex(0, 1 / x)), 0, std::asinh(1 / x)));
    CHECK(is<Real>(std::acos(Complex(-x)), 2 * right, -std::acosh(x)));
    CHECK(is<Real>(std::acosh(Complex(-x, -0.0)), std::acosh(x), -2 * right));
    CHECK(is<Real>(std::atanh(Complex(x)), std::atanh(1 / x), right));
  }
  CHECK(is<Real>(std::tan(Complex(right)), std::tan(right), 0));
  CHECK(std::sinh(Complex(20000)).imag() == 0 && std::cosh(Complex(20000)).imag() == 0);
  const Real beyond = std::log(largest) + 1, half = std::exp(beyond / 2);
  CHECK(is<Real>(std::exp(Complex(beyond, 0x1p-70)).imag(), half * Real(0x1p-70) * half, 0));
}

int main() {
  check<float>();
  check<double>();
  check<long double>();
}
