#pragma once

#include "launch.h"
#include "program.h"

namespace gpusim {

/// Does what a runtime and the command processor do to run a kernel over a grid, as "Kernel
/// Dispatch" and "Initial Kernel Execution State" in LLVM's AMDGPUUsage describe it.
void dispatch(Program &program, const Kernel &kernel, const Launch &launch, Memory &memory);

} // namespace gpusim
