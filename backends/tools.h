#pragma once

#include "llvm/ADT/ArrayRef.h"

namespace ferry {

/// A program's arguments, its own name first.
using Argv = llvm::ArrayRef<const char *>;

// LLVM's tools, run in this process. Each returns an exit status, or ends the process with one.

int runLinker(Argv argv);
/// Runs the tool that `argv` names: addr2line, ar, nm, objcopy, objdump, ranlib, readelf, size or
/// strip. A process can run only one.
int runBinaryTool(Argv argv);

} // namespace ferry
