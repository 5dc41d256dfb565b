#pragma once

#include "backends/amdgpu_gpu.h"
#include "backends/tools.h"

namespace ferry::gpu {

/// What the linker is to get of an input file: all of it, or of a bundle this GPU's entry. Fails if
/// the file was compiled for another GPU, which the linker would not notice.
llvm::Expected<llvm::StringRef> objectToLink(llvm::StringRef bytes, const Gpu &gpu);

/// Leaves either the whole file or none.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents);

/// `ferry -bundle OUTPUT GPU=FILE...`
int runBundler(Argv argv);

} // namespace ferry::gpu
