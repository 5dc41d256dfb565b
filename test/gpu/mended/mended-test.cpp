// The tests that the patches for AMDGPU name: inputs on which LLVM's code is wrong.
#include "test/gpu/paths/selectors.h"

#include <cmath>

namespace gputest {
namespace {

/// A function in a kernel file, written with PATH, and its result for one pair of arguments.
struct Case {
  std::string name;
  uint64_t a, b, expected;
};

constexpr uint64_t minus(uint64_t value) {
  return -value;
}

std::vector<Variant> variants() {
  std::vector<Variant> all;
  for (const Gpu &gpu : arithmeticGpus) {
    all.push_back({gpu, selectionDag});
    all.push_back({gpu, globalIsel});
    // Without optimization SelectionDAG expands divisions itself, and variables are on the stack.
    if (!gpu.hasScratchBuffer)
      all.push_back({gpu, selectionDag.with("O0", "-O0")});
  }
  return all;
}

class Mended : public KernelTest {
protected:
  static void check(const std::string &file, const std::vector<Case> &cases) {
    using enum Rounding;
    Device device = load({file});
    for (const auto &[name, a, b, expected] : cases) {
      for (const Rounding reciprocal : {ToNearest, TowardZero, AwayFromZero}) {
        const auto scalar = device.allocate<uint64_t>(1), vector = device.allocate<uint64_t>(1);
        const auto first = device.upload<uint64_t>({a}), second = device.upload<uint64_t>({b});
        device.run(name + "_scalar", {Grid::line(1, 1), {a, b, scalar}, 0, reciprocal});
        device.run(name + "_vector", {Grid::line(1, 1), {first, second, vector}, 0, reciprocal});
        EXPECT_EQ(scalar.read()[0], expected) << name << " of uniform " << a << " and " << b;
        EXPECT_EQ(vector.read()[0], expected) << name << " of divergent " << a << " and " << b;
      }
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, Mended, testing::ValuesIn(variants()),
                         testing::PrintToStringParamName());

TEST_P(Mended, DivisionThroughFloat) {
  check("division", {
                        {"quotient24", 0xfffffc, 11, 0xfffffc / 11},
                        {"quotient24", 0xfffffb, 3, 0xfffffb / 3},
                        {"remainder24", 0xfffffb, 3, 0xfffffb % 3},
                        {"quotient23", 0x7ffffd, 3, 0x7ffffd / 3},
                        {"wideQuotient24", 0xfffffbULL << 40, 3ULL << 40, 0xfffffb / 3},
                        {"signedQuotient24", minus(0x7ffffd), 3, minus(0x7ffffd / 3)},
                        {"extendedQuotient", minus(300), 7, (0x100000000 - 300) / 7},
                        {"extendedRemainder", minus(2), minus(1), 0xfffffffe},
                    });
}

TEST_P(Mended, SignedQuotientWidth) {
  check("division", {
                        {"byteQuotient", 0x80, minus(1), 0x80},
                        {"shortQuotient", 0x8000, minus(1), 0x8000},
                        {"signedQuotient24", 0x800000, minus(1), 0x800000},
                        {"wideShortQuotient", 0x8000, minus(1), 0x8000},
                        {"wideIntQuotient", 0x80000000, minus(1), 0x80000000},
                        {"wideIntQuotient", 0x80000000, 1, minus(0x80000000)},
                        {"wideIntQuotient", 5, minus(9), 0},
                    });
}

TEST_P(Mended, UnionPadding) {
  if (GetParam().gpu.hasScratchBuffer)
    GTEST_SKIP() << "calls need a stack";
  constexpr uint64_t word = 0x0123456789abcdef;
  check("unions", {
                      {"returned", word, 0, word},
                      {"passed", word, 0, word},
                      {"nested", word, 0, word},
                      {"variadic", 0x1234, 0, 0x1234},
                  });
}

TEST_P(Mended, ByteProviders) {
  check("integers", {
                        {"signByte", 0x11223344, 0x85667788, 0x442233ff},
                        {"signHalf", 0x11223344, 0x85667788, 0xffff8566},
                    });
}

TEST_P(Mended, DotProductMatch) {
  check("integers", {
                        {"wideFactors", 0x050302, 0x09070003, 0x302 * 3 + 5 * 7 + 9},
                        {"differenceOfProducts", 0xff00000302, 0x0705, 2 * 5 + (3 * 7 ^ 0xff)},
                    });
}

TEST_P(Mended, CarryOutOfFoldedSum) {
  check("integers", {
                        {"carryAfterSum", 0xffffffff, 2, 1},
                        {"carryAfterSum", 0xfffffffffffffffd, 0x100000002, 0x80000000},
                    });
}

TEST_P(Mended, VectorOrIdentity) {
  check("integers", {{"swappedPair", 0x100000002, 0, 0x200000001}});
}

TEST_P(Mended, SdwaSign) {
  check("integers", {{"shiftedShort", 0x8100, 1, 0xff80}});
}

TEST_P(Mended, ThreeInputLogic) {
  if (GetParam().gpu.hasScratchBuffer)
    GTEST_SKIP() << "calls need a stack";
  check("integers", {{"sharedTerm", 0xf0, 0xaa000000cc, 0xffffff41}});
}

TEST_P(Mended, NarrowLeadingZeros) {
  check("integers", {
                        {"leadingZeros8", 0x10, 0, 3},
                        {"leadingZeros16", 0x10, 0, 11},
                        {"leadingZeros16", 0, 0, 0xffff},
                    });
}

TEST_P(Mended, UniformMaskedId) {
  Device device(compile(GetParam().gpu.name, {"masked-id.cl"}));
  std::vector<uint32_t> masks(128), expected(128);
  for (uint32_t id = 0; id < 128; ++id)
    masks[id] = id * 3;
  for (uint32_t id = 0; id < 128; ++id)
    expected[id] = masks[id & masks[id] << 6];
  const auto results = device.allocate<uint32_t>(128);
  device.run("lookUp", {Grid::line(128, 128), {device.upload(masks), results}});
  EXPECT_EQ(results.read(), expected);
}

TEST_P(Mended, HoistedElseValues) {
  Device device(compile(GetParam().gpu.name, {"shared-else.ll"}));
  const auto results = device.allocate<uint32_t>(4);
  device.run("choose", {Grid::line(4, 4), {results}});
  EXPECT_EQ(results.read(), (std::vector{7U, 7U, 1U, 7U}));
}

TEST_P(Mended, CopysignOfPairs) {
  check("floats", {{"copySigns", 0x3c003c00, toBits(2.0), 0xbc003c00}});
}

TEST_P(Mended, SelectOfComparedNan) {
  check("floats", {{"unlessEqual", 0x7fc00000, toBits(5.0F), toBits(497.5F)}});
}

TEST_P(Mended, SubtractionFromZero) {
  check("floats", {{"fromZero", toBits(0.0F), toBits(2.0F), toBits(0.0F)}});
}

TEST_P(Mended, RootAndPowerEdges) {
  if (std::ranges::count(gpus, GetParam().gpu.machine, &Gpu::machine) == 0)
    GTEST_SKIP() << "the simulator knows too little of this GPU's floating point";
  Device device(compile(GetParam().gpu.name, {"roots.cl"}));
  const auto values = device.upload<float>({-0.0F, -0.0F, -3});
  device.run("edges", {Grid::line(1, 1), {values}});
  const std::vector<float> results = values.read();
  EXPECT_EQ(toBits(results[0]), toBits(0.0F));
  EXPECT_EQ(results[1], INFINITY);
  EXPECT_TRUE(std::isnan(results[2]));
}

TEST_P(Mended, SpecialPowers) {
  if (std::ranges::count(gpus, GetParam().gpu.machine, &Gpu::machine) == 0)
    GTEST_SKIP() << "the simulator knows too little of this GPU's floating point";
  Device device(compile(GetParam().gpu.name, {"powers.cl"}));
  const auto values = device.upload<float>({-INFINITY, -0.0F, 0, 0, -1, fromBits<float>(3U << 30)});
  device.run("powers", {Grid::line(1, 1), {values}});
  const std::vector<float> results = values.read();
  EXPECT_EQ(std::vector(results.begin(), results.begin() + 4),
            (std::vector<float>{INFINITY, INFINITY, 1, 1}));
}

TEST_P(Mended, LibraryConstants) {
  Device device(compile(GetParam().gpu.name, {"constants.cl", "-ffast-math"}));
  const auto values = device.allocate<float>(5);
  device.run("constants", {Grid::line(1, 1), {values}});
  const std::vector<float> results = values.read(),
                           expected = {std::atanh(0.5F), std::asinh(-1e9F), -2, 1, 2};
  for (size_t i = 0; i < expected.size(); ++i)
    EXPECT_FLOAT_EQ(results[i], expected[i]) << i;
}

TEST_P(Mended, NegatedMedian) {
  if (GetParam().gpu.isGfx12)
    GTEST_SKIP() << "the simulator knows too little of this GPU's floating point";
  check("floats", {{"negatedMedian", 0x7fc00000, 0, toBits(-2.0F)}});
}

TEST_P(Mended, OrWithAllOnes) {
  check("integers", {{"orWithMask", 0x500000003, 1, minus(253)}});
}

TEST_P(Mended, WideMultiplyAddMasks) {
  check("integers", {{"maskedProductPlus", 0x7fffffff81000003, 5, 0xffffff * 3 + 5}});
}

TEST_P(Mended, PrivateArrayIndex) {
  Device device(compile(GetParam().gpu.name, {"indexed.cl"}));
  const auto values = device.upload<int32_t>({2, 1, 2, 0, 1, 0});
  device.run("lookUp", {Grid::line(1, 1), {values}});
  EXPECT_EQ(values.read()[0], 80 + 2 + 1);
  EXPECT_EQ(values.read()[1], 3);
}

} // namespace
} // namespace gputest
