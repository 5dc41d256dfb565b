// What the tests that run kernels share. They start in the folder that holds their kernels.
#pragma once

#include "compiler.h"
#include "test/gpu/simulator/bits.h"
#include "test/gpu/simulator/device.h"

#include <gtest/gtest.h>

#include <random>

namespace gputest {

using namespace gpusim;

/// A language, and flags to compile it with.
struct Dialect {
  std::string name;
  std::string extension;
  std::vector<std::string> flags;

  friend std::ostream &operator<<(std::ostream &stream, const Dialect &dialect) {
    return stream << dialect.name;
  }

  Dialect with(const std::string &label, const std::string &flag) const {
    Dialect result = *this;
    result.name += "_" + label;
    result.flags.push_back(flag);
    return result;
  }
  Dialect version(unsigned number) const {
    return with("v" + std::to_string(number), "-mcode-object-version=" + std::to_string(number));
  }
};

inline const Dialect openCl12{"OpenCL12", ".cl", {"-cl-std=CL1.2"}};
inline const Dialect openCl20{"OpenCL20", ".cl", {"-cl-std=CL2.0"}};
inline const Dialect openCl30{"OpenCL30", ".cl", {"-cl-std=CL3.0"}};
inline const Dialect plainC{"C", ".c"};
inline const Dialect hip{"HIP", ".hip"};

struct Variant {
  Gpu gpu;
  Dialect dialect;

  friend std::ostream &operator<<(std::ostream &stream, const Variant &variant) {
    return stream << variant.gpu.name << '_' << variant.dialect;
  }
};

inline std::vector<Variant> onEachGpu(const std::vector<Dialect> &dialects) {
  std::vector<Variant> variants;
  for (const Gpu &gpu : gpus)
    for (const Dialect &dialect : dialects)
      variants.push_back({gpu, dialect});
  return variants;
}

class KernelTest : public testing::TestWithParam<Variant> {
protected:
  /// Compiles the files with these stems, in this variant's language, into one code object and
  /// loads it.
  static Device load(std::initializer_list<std::string> stems,
                     std::vector<std::string> arguments = {}) {
    const auto &[gpu, dialect] = GetParam();
    for (const std::string &stem : stems)
      arguments.insert(arguments.begin(), stem + dialect.extension);
    arguments.insert(arguments.end(), dialect.flags.begin(), dialect.flags.end());
    return Device(compile(gpu.name, arguments));
  }

  static unsigned lanes() { return GetParam().gpu.lanes; }
  static bool hasFlag(const std::string &flag) {
    return std::ranges::count(GetParam().dialect.flags, flag) != 0;
  }

  template <class T> std::vector<T> randomBits(size_t count) {
    std::vector<T> values(count);
    std::ranges::generate(values, [&] { return fromBits<T>(random()); });
    return values;
  }

  /// Whole numbers in [-limit, limit].
  template <class T> std::vector<T> randomSmall(size_t count, int limit) {
    std::vector<T> values(count);
    std::ranges::generate(values, [&] {
      return static_cast<T>(static_cast<int>(random() % (2 * limit + 1)) - limit);
    });
    return values;
  }

  std::mt19937_64 random{2024}; // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

} // namespace gputest

/// Declares a suite whose tests run on each GPU in each of the given dialects.
#define KERNEL_SUITE(Suite, Base, ...)                                                             \
  class Suite : public Base {};                                                                    \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(onEachGpu({__VA_ARGS__})),                   \
                           testing::PrintToStringParamName())
