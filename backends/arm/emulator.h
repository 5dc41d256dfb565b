#pragma once

#include "backends/elf/image.h"

namespace ferry {

/// The plainest of QEMU's models with all that the image's build attributes ask for. Without them,
/// the model that has everything.
llvm::StringRef armQemuCpu(const Image &image);

} // namespace ferry
