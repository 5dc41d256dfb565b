#include "selectors.h"

namespace gputest {
namespace {

struct Lookup {
  std::string kernel;
  uint64_t (*reference)(const uint64_t *table, uint32_t key);
  std::vector<std::string> instructions;
};

#define LOOKUP(...) [](const uint64_t *table, uint32_t key) -> uint64_t { return __VA_ARGS__; }

constexpr uint32_t keyCount = 128;
constexpr size_t tableStart = 128, farIndex = 0x20001;

class AddressingTest : public KernelTest {
protected:
  /// With groups of one work-item, the key is the same in all of a wave's lanes.
  void check(uint32_t groupSize, const std::vector<Lookup> &lookups) {
    Device device = load({"addressing"});
    const auto buffer = randomBits<uint64_t>(tableStart + farIndex + 256);
    auto keys = randomBits<uint32_t>(keyCount);
    std::ranges::copy(std::array{0U, 1U, 127U, 128U, 255U, 0x80000000U, 0xffffffffU}, keys.begin());
    const auto bufferOnDevice = device.upload(buffer);

    for (const Lookup &lookup : lookups) {
      SCOPED_TRACE(lookup.kernel);
      const auto results = device.allocate<uint64_t>(keyCount);
      device.run(lookup.kernel,
                 {Grid::line(keyCount, groupSize), {bufferOnDevice, device.upload(keys), results}});
      std::vector<uint64_t> expected(keyCount);
      std::ranges::transform(keys, expected.begin(), [&](uint32_t key) {
        return lookup.reference(&buffer[tableStart], key);
      });
      EXPECT_EQ(results.read(), expected);
      expectInstructions(device.takeTrace(), lookup.instructions);
    }
  }
};

KERNEL_SUITE(Addressing, AddressingTest, selectionDag, globalIsel);

// The hardware forbids a negative sum of offsets, so a negative one is added to the base instead.
TEST_P(Addressing, Scalar) {
  check(1, {
               {"scalarImmediate", LOOKUP(table[5] + key), {"s_load_.* 0x428"}},
               {"scalarRegister", LOOKUP(table[key % 256]), {"s_load_.*], s[0-9]+ offset:0x400"}},
               {"scalarNegative",
                LOOKUP((table - tableStart)[std::max(key % 256, 3U) - 3]),
                {"s_add_u32 .* 0xffffffe8"}},
               {"scalarFar", LOOKUP(table[farIndex] + key), {"s_(mov_b32|add_u32) .*0x100408"}},
           });
}

TEST_P(Addressing, Global) {
  check(keyCount, {
                      {"globalBaseAndOffset",
                       LOOKUP(table[key % 256 + 5]),
                       {R"(global_load_.*, v[0-9]+, s\[.* offset:1064)"}},
                      {"globalNegative",
                       LOOKUP((table - tableStart)[std::max(key % 256, 3U) - 3]),
                       {"global_load_.* offset:-"}},
                      {"globalSignedIndex",
                       LOOKUP(table[signExtend(key, 8)]),
                       {R"(global_load_.*, v\[.*, off offset:1024)"}},
                      {"globalFar", LOOKUP(table[farIndex + key % 256]), {".* 0x100(000|408)"}},
                      {"globalSignedByte",
                       LOOKUP(signExtend(table[key % 256 / 8] >> key % 8 * 8, 8)),
                       {"global_load_(sbyte|i8|d16_i8)"}},
                  });
}

TEST_P(Addressing, Scratch) {
  const auto reference = LOOKUP(table[key % 8 + 3] + key);
  check(1, {{"scratchScalarIndex",
             reference,
             {"scratch_store_.* off, .*, off offset:", "scratch_load_.*, off, s[0-9]+"}}});
  check(keyCount, {{"scratchVectorIndex", reference, {"scratch_load_.*, v[0-9]+, off"}}});
}

TEST_P(Addressing, Flat) {
  check(
      keyCount,
      {{"flat", LOOKUP(table[key % 3]), {"flat_load", ".*src_shared_base", ".*src_private_base"}}});
}

} // namespace
} // namespace gputest
