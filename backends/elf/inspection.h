#pragma once

#include "backends/amdgpu/kernels.h"
#include "backends/elf/summary.h"

#include <variant>

namespace ferry {

struct GpuSummary {
  bool isBundle;
  std::vector<gpu::CodeObject> codeObjects;
};

using Inspection = std::variant<ImageSummary, GpuSummary>;

/// What the file is and needs. The result points into the file's bytes.
llvm::Expected<Inspection> inspect(llvm::MemoryBufferRef file);

} // namespace ferry
