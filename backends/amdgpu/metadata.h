#pragma once

#include "backends/elf/layout.h"
#include "llvm/Support/JSON.h"

namespace ferry::gpu {

/// The contents of each of the code object's metadata notes, of which every linked file adds one.
llvm::Expected<std::vector<llvm::json::Value>> readMetadata(const ImageLayout &image);

} // namespace ferry::gpu
