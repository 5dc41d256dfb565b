#pragma once

#include "selectors.h"

namespace gputest {

using Patterns = std::vector<std::string>;

/// A function in a kernel file, written with a macro of kernels/path-kernel.h.
struct Path {
  std::string name;
  uint64_t (*reference)(uint64_t a, uint64_t b);
  /// The instructions that must run in each kernel. No patterns means that the path has no such
  /// kernel.
  Patterns scalar;
  Patterns vector;
};

/// A 64-bit vector addition, for which gfx942 has an instruction without a carry too.
constexpr const char *addsWide = "v_add_co_ci_u32|v_addc_co_u32|v_lshl_add_u64";

class PathTest : public KernelTest {
protected:
  PathTest();

  void check(const std::string &file, const std::vector<Path> &paths);
  std::vector<uint64_t> runVector(Device &device, const std::string &path) const;

  /// Every pair of some edge values, then seeded random pairs.
  std::vector<uint64_t> a, b;

private:
  std::vector<uint64_t> runScalar(Device &device, const std::string &path) const;
  void expectResults(const Path &path, const std::vector<uint64_t> &actual) const;
};

} // namespace gputest

#define REFERENCE(...)                                                                             \
  [](uint64_t a, [[maybe_unused]] uint64_t b) -> uint64_t { return __VA_ARGS__; }
