#include "kernel-test.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace gputest {
namespace {

using Exact = long double;
template <class T> using Limits = std::numeric_limits<T>;

struct Function {
  std::string name;
  double floatUlp;
  double doubleUlp;
  Exact (*reference)(Exact x, Exact y, Exact z, int n, int &integer);
};

#define REFERENCE(expression)                                                                      \
  [](Exact x, [[maybe_unused]] Exact y, [[maybe_unused]] Exact z, [[maybe_unused]] int n,          \
     [[maybe_unused]] int &integer) { return expression; }
#define FUNCTION(name, arguments, floatUlp, doubleUlp)                                             \
  {#name, floatUlp, doubleUlp, REFERENCE(std::name arguments)},
const std::vector<Function> functions = {
#include "kernels/math-functions.def"
    {"divide", 2.5, 0.5, REFERENCE(x / y)},
};

/// In units of the last place that `exact` has as a T.
template <class T> Exact errorInUlp(T actual, Exact exact) {
  if (std::isnan(exact) || std::isnan(actual))
    return std::isnan(exact) == std::isnan(actual) ? 0 : Limits<Exact>::infinity();
  if (actual == static_cast<T>(exact))
    return 0;
  const int exponent =
      std::clamp(std::ilogb(exact), Limits<T>::min_exponent - 1, Limits<T>::max_exponent - 1);
  return std::fabs(actual - exact) / std::ldexp(Exact{Limits<T>::epsilon()}, exponent);
}

class MathTest : public KernelTest {
protected:
  static constexpr uint32_t count = 1536;

  template <class T> static std::vector<T> edges() {
    std::vector<T> values = {Limits<T>::quiet_NaN()};
    for (const T edge :
         {T{0}, T{0.5}, T{1}, T{2.5}, T{3}, std::numbers::pi_v<T>, Limits<T>::denorm_min(),
          Limits<T>::min(), Limits<T>::max(), Limits<T>::infinity()})
      values.insert(values.end(), {edge, -edge});
    return values;
  }

  /// First the edges, each `repeat` times so that two lists give every pair. Then, by turns, any
  /// finite number and one of the moderate size for which most functions neither overflow nor
  /// vanish.
  template <class T> std::vector<T> inputs(size_t repeat) {
    const std::vector<T> special = edges<T>();
    std::vector<T> values = randomBits<T>(count);
    for (size_t i = 0; i < count; ++i) {
      if (i < special.size() * special.size())
        values[i] = special[i / repeat % special.size()];
      else if (i % 2 == 0 || !std::isfinite(values[i]))
        values[i] = std::ldexp(static_cast<T>(static_cast<int64_t>(random())),
                               static_cast<int>(random() % 12) - 66);
    }
    return values;
  }

  template <class T>
  void checkAll(const std::string &stem, const std::string &type, double Function::*bound) {
    Device device = load({stem});
    const auto x = inputs<T>(1), y = inputs<T>(edges<T>().size()), z = inputs<T>(2);
    const auto n = randomSmall<int>(count, Limits<T>::max_exponent);
    for (const Function &function : functions) {
      const auto integers = device.upload(n);
      const auto results = device.allocate<T>(count);
      device.run(function.name + "_" + type,
                 {Grid::line(count, 256),
                  {device.upload(x), device.upload(y), device.upload(z), integers, results}});
      const std::vector<T> actual = results.read();
      const std::vector<int> actualIntegers = integers.read();
      for (size_t i = 0; i < count; ++i) {
        int integer = 0;
        const Exact exact = function.reference(x[i], y[i], z[i], n[i], integer);
        const Exact error = errorInUlp(actual[i], exact);
        if (error <= function.*bound && hasRightSignOfZero(function, actual[i], exact) &&
            actualIntegers[i] == integer)
          continue;
        ADD_FAILURE() << function.name << " is off by " << static_cast<double>(error)
                      << " ULP: " << std::hexfloat << "x " << x[i] << ", y " << y[i] << ", z "
                      << z[i] << ", n " << n[i] << " give " << actual[i] << " and "
                      << actualIntegers[i] << ", not " << static_cast<T>(exact) << " and "
                      << integer;
        break;
      }
    }
  }

  /// `fmin` and `fmax` may pick either zero.
  static bool hasRightSignOfZero(const Function &function, Exact actual, Exact exact) {
    return exact != 0 || std::signbit(actual) == std::signbit(exact) || function.name == "fmin" ||
           function.name == "fmax";
  }
};

KERNEL_SUITE(Math, MathTest, openCl20, plainC, hip);

TEST_P(Math, Float) {
  checkAll<float>("math", "float", &Function::floatUlp);
}

TEST_P(Math, Double) {
  checkAll<double>("math", "double", &Function::doubleUlp);
}

KERNEL_SUITE(MathBuiltins, MathTest, plainC);

TEST_P(MathBuiltins, Float) {
  checkAll<float>("math-builtins", "float", &Function::floatUlp);
}

TEST_P(MathBuiltins, Double) {
  checkAll<double>("math-builtins", "double", &Function::doubleUlp);
}

KERNEL_SUITE(MathOptions, MathTest, openCl12);

TEST_P(MathOptions, CorrectlyRoundedDivideAndSqrt) {
  Device device = load({"math-options"}, {"-cl-fp32-correctly-rounded-divide-sqrt"});
  const auto x = inputs<float>(1), y = inputs<float>(edges<float>().size());
  const auto quotients = device.allocate<float>(count), roots = device.allocate<float>(count);
  device.run("divideAndRoot",
             {Grid::line(count, 256), {device.upload(x), device.upload(y), quotients, roots}});
  const std::vector<float> quotient = quotients.read(), root = roots.read();
  for (size_t i = 0; i < count; ++i) {
    ASSERT_EQ(errorInUlp(quotient[i], x[i] / y[i]), 0) << x[i] << " / " << y[i];
    ASSERT_EQ(errorInUlp(root[i], std::sqrt(x[i])), 0) << x[i];
  }
}

TEST_P(MathOptions, DenormalsAreZero) {
  const auto powersOfTwo = [](const std::vector<std::string> &flags) {
    Device device = load({"math-options"}, flags);
    const auto values = device.upload<float>({-140, 3});
    device.run("powerOfTwo", {Grid::line(2, 2), {values}});
    return values.read();
  };
  EXPECT_EQ(powersOfTwo({}), std::vector({0x1p-140F, 8.0F}));
  EXPECT_EQ(powersOfTwo({"-cl-denorms-are-zero"}), std::vector({0.0F, 8.0F}));
}

} // namespace
} // namespace gputest
