#pragma once

#include "backends/target/target.h"

namespace ferry {

/// A GPU's target id, such as `gfx90a:xnack-:sramecc+`, in the spelling that runtimes expect.
llvm::Expected<std::string> canonicalTargetId(const Target &row, llvm::StringRef id);

} // namespace ferry
