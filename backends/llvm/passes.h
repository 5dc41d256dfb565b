#pragma once

namespace llvm {
class PassBuilder;
}

namespace ferry {

/// Adds ferry's own passes for the CPUs. Each leaves code for another architecture alone.
void addCpuPasses(llvm::PassBuilder &builder);

} // namespace ferry
