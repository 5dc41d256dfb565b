#pragma once

#include "backends/amdgpu/gpu.h"

namespace ferry::gpu {

/// What the linker is to get of an input file: all of it, or of a bundle this GPU's entry. Fails if
/// the file was compiled for another GPU, which the linker would not notice.
llvm::Expected<llvm::StringRef> objectToLink(llvm::StringRef bytes, const Gpu &gpu);

} // namespace ferry::gpu
