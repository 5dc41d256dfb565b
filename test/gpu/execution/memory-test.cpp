#include "kernel-test.h"

namespace gputest {
namespace {

class RowTest : public KernelTest {
protected:
  static constexpr uint32_t rows = 128, rowSize = 320;

  /// `byteAt(source, row, i)` is what byte `i` of the written part of a row should be. The rest
  /// must stay as it was.
  template <class Rule> void check(const std::string &kernel, Rule byteAt) {
    Device device = load({"memory-functions"});
    const auto source = randomBits<uint8_t>(rows + rowSize);
    auto expected = randomBits<uint8_t>(size_t{rows} * rowSize);
    const auto target = device.upload(expected);
    std::vector<uint32_t> starts, lengths;
    for (uint32_t row = 0; row < rows; ++row) {
      starts.push_back(random() % 16);
      lengths.push_back(row < 40 ? row : random() % 300);
      for (uint32_t i = 0; i < lengths[row]; ++i)
        expected[row * rowSize + starts[row] + i] = byteAt(source, row, i);
    }
    device.run(kernel, {Grid::line(rows, 64),
                        {rowSize, device.upload(starts), device.upload(lengths),
                         device.upload(source), target}});
    EXPECT_EQ(target.read(), expected);
  }
};

KERNEL_SUITE(MemoryFunctions, RowTest, plainC, plainC.with("NoBuiltin", "-fno-builtin"));

TEST_P(MemoryFunctions, Memcpy) {
  check("copy", [](const auto &source, size_t row, size_t i) { return source[row + i]; });
}

TEST_P(MemoryFunctions, Memset) {
  check("fill", [](const auto &source, size_t row, size_t) { return source[row]; });
}

KERNEL_SUITE(LocalArgument, KernelTest, openCl12);

TEST_P(LocalArgument, DoesNotOverlapTheKernelsOwn) {
  Device device = load({"local-argument"});
  const uint32_t count = 96;
  auto values = randomSmall<int>(count, 1000);
  const auto result = device.upload(values);
  device.run("reverse", {Grid::line(count, count), {result, LocalMemory{count * sizeof(int)}}});

  std::ranges::reverse(values);
  for (int &value : values)
    value *= 1001;
  EXPECT_EQ(result.read(), values);
}

} // namespace
} // namespace gputest
