#pragma once

#include "backends/amdgpu/gpu.h"
#include "frontend-glue/flags/invocation.h"

namespace ferry {

/// The value of hipcc's `--amdgpu-target=`, which Clang does not know; nothing for another flag.
std::optional<llvm::StringRef> hipccTargets(const llvm::opt::Arg &flag);

struct GpuInput {
  enum class Kind { Source, OpenCl, Hip, Assembly, ForLinker };

  Kind kind;
  std::string path;
  /// From `-x`, or else `none`.
  std::string language;
};

/// What a command for the GPU asks for.
struct GpuRequest {
  enum class Goal { Check, Preprocess, Assembly, Object, CodeObject };

  Goal goal;
  std::vector<GpuInput> inputs;
  /// Holds a GPU with an empty id if the goal needs none, and the command names none.
  std::vector<gpu::Gpu> gpus;
  bool makesBundle;
  /// A lone source file can go straight to machine code.
  bool isWholeProgram;

  bool has(GpuInput::Kind kind) const;
  /// The file that the user gets for this input; `-` is standard output.
  std::string outputFor(const GpuInput &input, const CommandLine &line) const;
};

llvm::Expected<GpuRequest> readGpuRequest(const Invocation &invocation);

} // namespace ferry
