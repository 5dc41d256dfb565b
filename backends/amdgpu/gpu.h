#pragma once

#include "backends/target/flags.h"
#include "backends/target/target.h"

namespace llvm {
class Triple;
}

namespace ferry::gpu {

/// HIP lays types out as its host does, and AMD's runtime exists only for this one.
constexpr llvm::StringRef hipHost = "x86_64-unknown-linux-gnu";
/// hipcc's way to name GPUs, which Clang does not know.
constexpr llvm::StringRef hipccTargetFlag = "--amdgpu-target=";
/// Clang has dropped these, but HIP's headers and many kernels use them.
constexpr llvm::StringRef waveSizeMacros[] = {"__AMDGCN_WAVEFRONT_SIZE",
                                              "__AMDGCN_WAVEFRONT_SIZE__"};
/// For messages.
constexpr llvm::StringRef exampleProcessor = "gfx942";

/// Fails unless ferry compiles for the GPU of this name.
llvm::Error checkProcessor(llvm::StringRef name);
bool isGpu(const Target &row);
bool isGpu(const llvm::Triple &triple);

/// A GPU, and the choices that all code in one code object must share.
struct Gpu {
  /// As in `gfx90a:sramecc+:xnack-`, with the features in the order that runtimes expect.
  std::string id;
  unsigned waveSize;
  unsigned codeObjectVersion;

  llvm::StringRef processor() const { return llvm::StringRef(id).split(':').first; }
  bool hasImages() const;
  /// The words by which a message, or an object file, names all of the above.
  std::string description() const;
};

/// The GPU that `id` names, which is spelled as `Gpu::id`, as `flags` set it up.
llvm::Expected<Gpu> chooseGpu(llvm::StringRef id, const Flags &flags);

} // namespace ferry::gpu
