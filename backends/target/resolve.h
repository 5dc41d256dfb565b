#pragma once

#include "backends/target/backend.h"

namespace ferry {

/// What was asked for.
struct TargetRequest {
  const Target *named;
  Flags flags;
  /// Count as if they stood before `flags`. They come from the triple or from a sysroot.
  Flags defaults;
};

/// What a request comes to.
struct ResolvedTarget {
  /// The row whose headers and libraries are used.
  const Target *row;
  Machine machine;
  /// Set if no row's libraries fit the flags. `row` then serves for its headers alone.
  std::string whyNoLibraries;
};

/// Prefers the named row, then the newest row that the requested CPU can run. On bare metal the
/// named row has no such privilege, since `arm-none-eabi` stands for every core.
llvm::Expected<ResolvedTarget> resolveTarget(const TargetRequest &request);

} // namespace ferry
