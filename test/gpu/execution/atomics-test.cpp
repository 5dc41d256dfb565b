#include "kernel-test.h"

#include <numeric>

namespace gputest {
namespace {

constexpr uint32_t groupSize = 96;

class AtomicTest : public KernelTest {
protected:
  enum Cell { Difference, Least, Greatest, And, Or, Xor, Exchanged, SumOfDisplaced, Product };

  void checkUpdates(const std::string &kernel, uint32_t count) {
    Device device = load({"atomics"});
    const auto values = randomSmall<int>(count, 1000000);
    std::vector<int> expected = {5, 6, 7, -1, 0x10000, 8, 9, 0, 3};
    const auto cells = device.upload(expected);
    device.run(kernel, {Grid::line(count, groupSize), {device.upload(values), cells}});
    const std::vector<int> actual = cells.read();

    // Any work-item may have been the last to exchange.
    EXPECT_NE(std::ranges::count(values, actual[Exchanged]), 0);
    expected[SumOfDisplaced] =
        std::reduce(values.begin(), values.end(), expected[Exchanged]) - actual[Exchanged];
    expected[Exchanged] = actual[Exchanged];
    for (const int value : values) {
      expected[Difference] -= value;
      expected[Least] = std::min(expected[Least], value);
      expected[Greatest] = std::max(expected[Greatest], value);
      expected[And] &= value | 0x0ff0f00f;
      expected[Or] |= value & 0x0ff0f00f;
      expected[Xor] ^= value;
      expected[Product] = static_cast<int>(int64_t{expected[Product]} * (value | 1));
    }
    EXPECT_EQ(actual, expected);
  }
};

KERNEL_SUITE(Atomics, AtomicTest, openCl12, plainC, hip);

TEST_P(Atomics, GlobalMemory) {
  checkUpdates("updateGlobal", 3 * groupSize);
}

TEST_P(Atomics, LocalMemory) {
  checkUpdates("updateLocal", groupSize);
}

TEST_P(Atomics, SixtyFourBits) {
  Device device = load({"atomics"});
  const auto values = randomBits<uint64_t>(192);
  const auto total = device.upload<uint64_t>({0});
  device.run("sumWide", {Grid::line(values.size(), groupSize), {device.upload(values), total}});
  EXPECT_EQ(total.read()[0], std::reduce(values.begin(), values.end()));
}

} // namespace
} // namespace gputest
