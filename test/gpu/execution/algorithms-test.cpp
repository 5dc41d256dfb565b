#include "kernel-test.h"

#include <numeric>

namespace gputest {
namespace {

constexpr uint32_t groupSize = 128;

KERNEL_SUITE(Algorithms, KernelTest, openCl12.version(5), openCl20, openCl30.version(6), plainC,
             plainC.with("O0", "-O0"), hip);

// Small whole numbers make every float sum exact, fused or not.
TEST_P(Algorithms, Saxpy) {
  Device device = load({"algorithms"});
  const uint32_t count = 300;
  const auto x = randomSmall<float>(count, 1000);
  auto y = randomSmall<float>(count, 1000);
  const auto result = device.upload(y);
  device.run("saxpy", {Grid::line(384, groupSize), {count, 2.5F, device.upload(x), result}});

  for (size_t i = 0; i < count; ++i)
    y[i] += 2.5F * x[i];
  EXPECT_EQ(result.read(), y);
}

TEST_P(Algorithms, Reduction) {
  Device device = load({"algorithms"});
  const uint32_t count = 500;
  const auto values = randomSmall<int>(count, 1000000);
  const auto total = device.upload<int>({0});
  device.run("reduce", {Grid::line(512, groupSize), {count, device.upload(values), total}});
  EXPECT_EQ(total.read()[0], std::reduce(values.begin(), values.end()));
}

TEST_P(Algorithms, TiledMatrixProduct) {
  Device device = load({"algorithms"});
  constexpr size_t rows = 32, inner = 48, columns = 16;
  const auto a = randomSmall<float>(rows * inner, 100),
             b = randomSmall<float>(inner * columns, 100);
  const auto product = device.allocate<float>(rows * columns);
  device.run("multiplyMatrices",
             {{.size = {columns, rows, 1}, .group = {16, 16, 1}, .dimensions = 2},
              {uint32_t{inner}, uint32_t{columns}, device.upload(a), device.upload(b), product}});

  std::vector<float> expected(rows * columns);
  for (size_t i = 0; i < expected.size(); ++i)
    for (size_t k = 0; k < inner; ++k)
      expected[i] += a[i / columns * inner + k] * b[k * columns + i % columns];
  EXPECT_EQ(product.read(), expected);
}

TEST_P(Algorithms, Histogram) {
  Device device = load({"algorithms"});
  const uint32_t count = 2001, items = 256;
  const auto bytes = randomBits<uint8_t>(count);
  std::vector<uint32_t> expected(64);
  const auto bins = device.upload(expected);
  device.run("histogram",
             {Grid::line(items, groupSize), {count, items, device.upload(bytes), bins}});

  for (const uint8_t byte : bytes)
    ++expected[byte % expected.size()];
  EXPECT_EQ(bins.read(), expected);
}

TEST_P(Algorithms, Scan) {
  Device device = load({"algorithms"});
  auto values = randomBits<uint32_t>(384);
  const auto sums = device.allocate<uint32_t>(values.size());
  device.run("scanEachGroup",
             {Grid::line(values.size(), groupSize), {device.upload(values), sums}});

  for (auto group = values.begin(); group != values.end(); group += groupSize)
    std::inclusive_scan(group, group + groupSize, group);
  EXPECT_EQ(sums.read(), values);
}

TEST_P(Algorithms, IntegerDivision) {
  Device device = load({"algorithms"});
  const size_t count = 256;
  auto a = randomBits<int64_t>(count), b = randomBits<int64_t>(count);
  std::vector<int64_t> expected;
  for (size_t i = 0; i < count; ++i) {
    a[i] = a[i] >> random() % 48;
    b[i] = b[i] >> random() % 64 | 1;
    expected.insert(expected.end(), {a[i] / b[i], static_cast<int64_t>(toBits(a[i]) % toBits(b[i])),
                                     static_cast<int32_t>(a[i]) % static_cast<int32_t>(b[i]),
                                     static_cast<uint32_t>(a[i]) / static_cast<uint32_t>(b[i])});
  }
  const auto results = device.allocate<int64_t>(expected.size());
  device.run("divide",
             {Grid::line(count, groupSize), {device.upload(a), device.upload(b), results}});
  EXPECT_EQ(results.read(), expected);
}

} // namespace
} // namespace gputest
