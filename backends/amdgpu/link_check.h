#pragma once

#include "backends/linker/linker.h"

namespace ferry::gpu {

/// Fails if the linker would join these files into wrong code.
llvm::Error checkLink(const Resolution &resolution);

} // namespace ferry::gpu
