#pragma once

#include "backends/target/flags.h"
#include "backends/target/target.h"

namespace ferry {

/// The flags for the CPU, and for the FPU if the row has one, that the object file at `path` was
/// compiled for. None unless it has the row's ABI and that CPU cannot run the row's libraries.
Flags olderCpuOf(llvm::StringRef path, const Target &row);

} // namespace ferry
