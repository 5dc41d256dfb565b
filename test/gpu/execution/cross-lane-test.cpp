#include "kernel-test.h"

#include <numeric>

namespace gputest {
namespace {

constexpr uint32_t groupSize = 128;

uint32_t sum(std::span<const uint32_t> values) {
  return std::reduce(values.begin(), values.end());
}

/// The `size` values among which number `i` lies.
std::span<const uint32_t> peersOf(size_t i, const std::vector<uint32_t> &values, size_t size) {
  return std::span(values).subspan(i - i % size, size);
}

KERNEL_SUITE(CrossLane, KernelTest, plainC, hip);

TEST_P(CrossLane, BroadcastSumScanShuffleAndBallot) {
  Device device = load({"cross-lane"});
  const auto values = randomBits<uint32_t>(256);
  std::vector<uint64_t> expected;
  for (size_t i = 0; i < values.size(); ++i) {
    const auto wave = peersOf(i, values, lanes());
    uint64_t odd = 0;
    for (unsigned lane = 0; lane < lanes(); ++lane)
      odd |= uint64_t{wave[lane] & 1} << lane;
    expected.insert(expected.end(), {wave[0], sum(wave), sum(wave.first(i % lanes() + 1)),
                                     wave[values[i] % lanes()], odd});
  }
  const auto results = device.allocate<uint64_t>(expected.size());
  device.run("crossLane", {Grid::line(values.size(), groupSize), {device.upload(values), results}});
  EXPECT_EQ(results.read(), expected);
}

class CollectiveTest : public KernelTest {
protected:
  void check(const std::string &scope, size_t size) {
    Device device = load({"collectives"});
    const auto values = randomBits<uint32_t>(1024);
    std::vector<uint32_t> expected;
    for (size_t i = 0; i < values.size(); ++i) {
      const auto peers = peersOf(i, values, size);
      expected.insert(expected.end(),
                      {peers[5], sum(peers), std::ranges::max(peers),
                       sum(peers.first(i % size + 1)), sum(peers.first(i % size)),
                       std::ranges::any_of(peers, [](uint32_t value) { return value % 64 == 0; })});
    }
    const auto results = device.allocate<uint32_t>(expected.size());
    device.run(scope, {Grid::line(values.size(), groupSize), {device.upload(values), results}});
    EXPECT_EQ(results.read(), expected);
  }
};

KERNEL_SUITE(Collectives, CollectiveTest, openCl20);

TEST_P(Collectives, SubGroup) {
  check("sub_group", lanes());
}

TEST_P(Collectives, WorkGroup) {
  check("work_group", groupSize);
}

} // namespace
} // namespace gputest
