#pragma once

#include "llvm/ADT/ArrayRef.h"

namespace ferry {

/// A program's arguments, its own name first.
using Argv = llvm::ArrayRef<const char *>;

// LLVM's tools, run in this process. Each returns an exit status, or ends the process with one.

int runLinker(Argv argv);
/// Acts as `ar` or as `ranlib`, by the name in `argv`.
int runArchiver(Argv argv);

} // namespace ferry
