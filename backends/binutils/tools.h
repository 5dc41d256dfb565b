#pragma once

#include "backends/support/argv.h"

namespace ferry {

// LLVM's tools, run in this process. Each returns an exit status, or ends the process with one.

int runLinker(Argv argv);
/// Runs the tool that `argv` names: addr2line, ar, c++filt, nm, objcopy, objdump, ranlib, readelf,
/// size or strip. A process can run only one.
int runBinaryTool(Argv argv);

} // namespace ferry
