#pragma once

#include "backends/target.h"

#include <optional>
#include <string>

namespace ferry {

/// What the object file at `path` was compiled for, if that cannot run the row's libraries.
std::optional<std::string> olderMachineOf(llvm::StringRef path, const Target &row);

} // namespace ferry
