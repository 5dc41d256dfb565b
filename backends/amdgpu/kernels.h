#pragma once

#include "backends/elf/layout.h"

namespace ferry::gpu {

struct KernelArgument {
  /// The compiler records these three for some languages only.
  std::string name;
  std::string type;
  std::string addressSpace;
  /// The metadata's `.value_kind`, such as `global_buffer`.
  std::string kind;
  uint64_t offset = 0;
  uint64_t size = 0;

  /// The runtime fills these in.
  bool isHidden() const { return kind.starts_with("hidden_"); }
};

struct Occupancy {
  /// Waves that can run at once on one SIMD.
  unsigned waves;
  unsigned mostWaves;
  /// Empty if `waves` is the most that the GPU runs.
  std::vector<llvm::StringRef> limitedBy;
};

struct Kernel {
  std::string name;
  std::string descriptorName;
  std::vector<KernelArgument> arguments;
  uint64_t argumentBytes = 0;
  uint64_t waveSize = 0;
  uint64_t maxGroupSize = 0;
  /// Empty if the kernel leaves that open.
  std::vector<uint64_t> requiredGroupSize;
  uint64_t vgprs = 0;
  uint64_t agprs = 0;
  uint64_t sgprs = 0;
  /// What the VGPRs and AGPRs together take of the register file.
  uint64_t vectorRegisters = 0;
  uint64_t ldsBytes = 0;
  uint64_t scratchBytes = 0;
  bool hasDynamicStack = false;
  uint64_t vgprSpills = 0;
  uint64_t sgprSpills = 0;
  /// Absent for a GPU that is newer than ferry.
  std::optional<Occupancy> occupancy;
};

struct CodeObject {
  std::string gpuId;
  unsigned version;
  std::vector<Kernel> kernels;
};

bool isCodeObject(const Image &image);
llvm::Expected<CodeObject> readCodeObject(const ImageLayout &image);

} // namespace ferry::gpu
