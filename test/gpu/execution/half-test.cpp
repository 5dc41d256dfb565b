#include "kernel-test.h"

#include <cmath>

namespace gputest {
namespace {

constexpr uint32_t count = 512;

/// Bits to compare, in which all NaNs are the same.
template <class T> std::vector<uint64_t> comparable(const std::vector<T> &values) {
  std::vector<uint64_t> bits(values.size());
  std::ranges::transform(values, bits.begin(), [](T value) {
    return std::isnan(static_cast<float>(value)) ? ~uint64_t{0} : toBits(value);
  });
  return bits;
}

KERNEL_SUITE(Halves, KernelTest, openCl12, openCl20, plainC, hip);

TEST_P(Halves, Arithmetic) {
  Device device = load({"half"});
  const auto a = randomBits<Half>(count), b = randomBits<Half>(count);
  std::vector<Half> expected;
  for (size_t i = 0; i < count; ++i) {
    const double x = a[i], y = b[i];
    for (const double exact : {x + y, x * y, x * y + x, x < y ? x : -y, std::floor(x)})
      expected.push_back(static_cast<Half>(exact));
  }
  const auto results = device.allocate<Half>(expected.size());
  device.run("arithmetic", {Grid::line(count, 64), {device.upload(a), device.upload(b), results}});
  EXPECT_EQ(comparable(results.read()), comparable(expected));
}

TEST_P(Halves, Conversion) {
  Device device = load({"half"});
  // From below the least denormal to above the greatest half, with ties among them.
  auto values = randomSmall<float>(count, 8000);
  for (size_t i = 0; i < count; ++i)
    values[i] = std::ldexp(values[i], static_cast<int>(i % 48) - 40);
  const auto narrow = device.allocate<Half>(count);
  const auto wide = device.allocate<float>(count);
  device.run("roundTrip", {Grid::line(count, 64), {device.upload(values), narrow, wide}});

  const std::vector<Half> rounded(values.begin(), values.end());
  EXPECT_EQ(comparable(narrow.read()), comparable(rounded));
  EXPECT_EQ(wide.read(), std::vector<float>(rounded.begin(), rounded.end()));
}

} // namespace
} // namespace gputest
