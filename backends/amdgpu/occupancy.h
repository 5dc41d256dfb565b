#pragma once

#include "backends/amdgpu/kernels.h"

namespace ferry::gpu {

/// Works out the kernel's `vgprs` and `occupancy`, which take knowledge of the GPU. `resources` is
/// the COMPUTE_PGM_RSRC1 word of its descriptor.
void addOccupancy(Kernel &kernel, llvm::StringRef processor, uint32_t resources);

} // namespace ferry::gpu
