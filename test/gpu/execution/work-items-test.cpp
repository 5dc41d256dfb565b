#include "kernel-test.h"

#include <functional>

namespace gputest {
namespace {

/// What one work-item reports.
using Record = std::vector<uint64_t>;

struct WorkItem {
  Extent group;
  Extent local;
  Extent groupSize;
  uint32_t localNumber;
};

/// No two of the sizes, counts and offsets are the same, and a group spans several waves.
constexpr Grid uniformGrid{
    .size = {14, 20, 18}, .group = {7, 5, 3}, .offset = {100, 2000, 0x500000000}};
constexpr Grid gridWithPartialGroups{
    .size = {18, 8, 11}, .group = {7, 5, 3}, .offset = {100, 2000, 0x500000000}};

class WorkItemTest : public KernelTest {
protected:
  static void check(const Grid &grid, std::optional<uint32_t> axes,
                    const std::function<Record(const WorkItem &)> &describe) {
    std::multiset<Record> expected;
    const Extent groups = grid.groupCounts();
    for (uint32_t number = 0; number < volume(groups); ++number) {
      const Extent group = pointAt(number, groups), size = grid.sizeOfGroup(group);
      for (uint32_t item = 0; item < volume(size); ++item)
        expected.insert(describe({group, pointAt(item, size), size, item}));
    }

    Device device = load({"work-items"});
    EXPECT_EQ(device.codeObject().version, hasFlag("-mcode-object-version=5") ? 5U : 6U);
    const uint32_t recordSize = expected.begin()->size();
    const auto output = device.allocate<uint64_t>(expected.size() * recordSize);
    Launch launch{grid, {device.upload<uint32_t>({0}), recordSize, output}};
    if (axes)
      launch.arguments.emplace_back(*axes);
    device.run("describe", launch);

    const std::vector<uint64_t> values = output.read();
    for (auto start = values.begin(); start != values.end(); start += recordSize) {
      const Record record(start, start + recordSize);
      ASSERT_FALSE(expected.extract(record).empty())
          << "no work-item should report " << testing::PrintToString(record);
    }
  }

  /// Asks about a fourth axis too, for which OpenCL defines the answers.
  static void checkOpenCl(const Grid &grid) {
    check(grid, 4, [&](const WorkItem &item) {
      Record record = {grid.dimensions};
      uint64_t linearId = 0, stride = 1;
      for (unsigned axis = 0; axis < 3; ++axis) {
        const uint64_t position = item.group[axis] * grid.group[axis] + item.local[axis];
        record.insert(record.end(), {position + grid.offset[axis], item.local[axis],
                                     item.group[axis], grid.size[axis], item.groupSize[axis],
                                     grid.groupCounts()[axis], grid.offset[axis]});
        linearId += position * stride;
        stride *= grid.size[axis];
      }
      record.insert(record.end(), {0, 0, 0, 1, 1, 1, 0});
      if (!hasFlag("-cl-std=CL1.2"))
        record.insert(record.end(),
                      {linearId, item.localNumber, grid.group[0], grid.group[1], grid.group[2], 1});
      return record;
    });
  }
};

KERNEL_SUITE(OpenClWorkItems, WorkItemTest, openCl12.version(5), openCl12.version(6),
             openCl20.version(5), openCl30.version(6));

TEST_P(OpenClWorkItems, ThreeDimensionsWithOffset) {
  checkOpenCl(uniformGrid);
}

TEST_P(OpenClWorkItems, OneDimension) {
  checkOpenCl(Grid::line(200, 100));
}

KERNEL_SUITE(NonUniformWorkItems, WorkItemTest, openCl20.version(5), openCl30.version(6));

TEST_P(NonUniformWorkItems, PartialGroups) {
  checkOpenCl(gridWithPartialGroups);
}

KERNEL_SUITE(ThreadIds, WorkItemTest, plainC.version(5), plainC.version(6), hip.version(5),
             hip.version(6));

// These languages have no offset, so it must not show.
TEST_P(ThreadIds, ThreeDimensions) {
  check(uniformGrid, std::nullopt, [](const WorkItem &item) {
    Record record = {lanes(), item.localNumber % lanes()};
    for (unsigned axis = 0; axis < 3; ++axis)
      record.insert(record.end(), {item.local[axis], item.group[axis], item.groupSize[axis],
                                   uniformGrid.groupCounts()[axis]});
    return record;
  });
}

} // namespace
} // namespace gputest
