#pragma once

#include "code-object.h"
#include "launch.h"

namespace gpusim {

struct KernelArguments {
  uint64_t address;
  /// The kernel's own LDS, and after it that of its `local` pointer parameters.
  uint32_t ldsSize;
};

/// Lays out the explicit and hidden arguments where the metadata says. All other bytes stay poison.
KernelArguments placeArguments(const Kernel &kernel, const Launch &launch, uint32_t fixedLdsSize,
                               Memory &memory);

} // namespace gpusim
