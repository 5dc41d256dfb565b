#pragma once

#include "backends/elf/image.h"

namespace ferry {

/// The plainest of QEMU's MIPS models that runs `image`. No one model runs everything.
llvm::Expected<llvm::StringRef> mipsQemuCpu(const Image &image);

} // namespace ferry
