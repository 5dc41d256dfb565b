#include "kernel-test.h"

namespace gputest {
namespace {

class MappingTest : public KernelTest {
protected:
  /// Checks that `kernel` replaces value number `i` by `rule(value, i)`.
  template <class Rule> void check(Device &device, const std::string &kernel, Rule rule) {
    auto values = randomSmall<int>(128, 10000);
    const auto result = device.upload(values);
    device.run(kernel, {Grid::line(values.size(), 64), {result}});
    for (size_t i = 0; i < values.size(); ++i)
      values[i] = rule(values[i], i);
    EXPECT_EQ(result.read(), values) << kernel;
  }
};

KERNEL_SUITE(SeveralSources, MappingTest, openCl12, plainC);

TEST_P(SeveralSources, ShareFunctionsAndData) {
  Device device = load({"linked-caller", "linked-callee"});
  static constexpr std::array primes = {2, 3, 5, 7};
  check(device, "callee", [](int value, size_t) { return value * primes[value & 3]; });
  check(device, "caller",
        [](int value, size_t i) { return value * primes[value & 3] + primes[i % 4]; });
}

KERNEL_SUITE(Relocations, MappingTest, plainC);

TEST_P(Relocations, PointersInData) {
  Device device = load({"pointers-in-data"});
  check(device, "dispatch", [](int value, size_t i) {
    return value * (i % 2 == 0 ? 2 : value) + (i / 2 % 2 == 0 ? 100 : 1000);
  });
}

} // namespace
} // namespace gputest
