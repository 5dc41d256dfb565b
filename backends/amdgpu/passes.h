#pragma once

#include "backends/amdgpu/library.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <optional>

namespace llvm {
class PassBuilder;
}

namespace ferry::gpu {

/// A file that is yet to be linked has a symbol with this prefix for each function that it took
/// from the device library, so that the link can tell if another file defines one of them.
constexpr llvm::StringRef libraryUsePrefix = "__ferry_from_library.";

enum class Output {
  /// To be linked with other files before any code is generated.
  Bitcode,
  /// Assembly or IR, of one file.
  Text,
  /// All that there will be in the code object.
  WholeProgram,
};

struct ModuleSettings {
  Gpu gpu;
  Output output;
  /// Absent with `-nogpulib`.
  std::optional<LibrarySettings> library;
};

/// Adds what a source file goes through between the front end and the optimizer.
void addPreparation(llvm::PassBuilder &builder, const ModuleSettings &settings);

/// The `Gpu::description` of what this bitcode was compiled for; empty if ferry did not prepare it.
llvm::Expected<std::string> gpuOfBitcode(llvm::MemoryBufferRef bitcode);

} // namespace ferry::gpu
