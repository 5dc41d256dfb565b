#include "path-test.h"

namespace gputest {
namespace {

constexpr std::array<uint64_t, 13> edges = {
    0,
    1,
    0x7f,
    0x8000,
    0x7fffffff,
    0x80000000,
    0xffffffff,
    0x100000000,
    0x3ff0000000000000,
    0x7fffffffffffffff,
    0x8000000000000000,
    0xffffffff00000000,
    0xffffffffffffffff,
};

constexpr size_t pairCount = 256;

} // namespace

PathTest::PathTest() : a(randomBits<uint64_t>(pairCount)), b(randomBits<uint64_t>(pairCount)) {
  for (size_t i = 0; i < edges.size() * edges.size(); ++i) {
    a[i] = edges[i % edges.size()];
    b[i] = edges[i / edges.size()];
  }
}

std::vector<uint64_t> PathTest::runScalar(Device &device, const std::string &path) const {
  std::vector<uint64_t> results;
  for (size_t i = 0; i < pairCount; ++i) {
    const auto result = device.allocate<uint64_t>(1);
    device.run(path + "_scalar", {Grid::line(1, 1), {a[i], b[i], result}});
    results.push_back(result.read()[0]);
  }
  return results;
}

std::vector<uint64_t> PathTest::runVector(Device &device, const std::string &path) const {
  const auto results = device.allocate<uint64_t>(pairCount);
  device.run(path + "_vector",
             {Grid::line(pairCount, pairCount), {device.upload(a), device.upload(b), results}});
  return results.read();
}

void PathTest::expectResults(const Path &path, const std::vector<uint64_t> &actual) const {
  for (size_t i = 0; i < pairCount; ++i)
    ASSERT_EQ(actual[i], path.reference(a[i], b[i])) << "for " << a[i] << " and " << b[i];
}

void PathTest::check(const std::string &file, const std::vector<Path> &paths) {
  Device device = load({file});
  for (const Path &path : paths) {
    if (!path.scalar.empty()) {
      SCOPED_TRACE(path.name + "_scalar");
      expectResults(path, runScalar(device, path.name));
      expectInstructions(device.takeTrace(), path.scalar);
    }
    if (!path.vector.empty()) {
      SCOPED_TRACE(path.name + "_vector");
      expectResults(path, runVector(device, path.name));
      expectInstructions(device.takeTrace(), path.vector);
    }
  }
}

} // namespace gputest
