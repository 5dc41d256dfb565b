// Occupancy as LLVM's kernel-resource-usage remark gives it: the best case over the work-group
// sizes that the kernel allows. Each GPU's limits come from the back end.

#include "backends/amdgpu/occupancy.h"

#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/TargetParser.h"

// From the back end's AMDGPUBaseInfo.h, which is not installed.
namespace llvm::AMDGPU::IsaInfo {
unsigned getEUsPerCU(const MCSubtargetInfo *);
unsigned getLocalMemorySize(const MCSubtargetInfo *);
unsigned getMaxWavesPerEU(const MCSubtargetInfo *);
unsigned getMaxWorkGroupsPerCU(const MCSubtargetInfo *, unsigned groupSize);
unsigned getNumWavesPerEUWithNumVGPRs(const MCSubtargetInfo *, unsigned count, unsigned blockSize);
unsigned getVGPREncodingGranule(const MCSubtargetInfo *, std::optional<bool> isWave32);
} // namespace llvm::AMDGPU::IsaInfo

namespace ferry::gpu {
namespace {

using llvm::MCSubtargetInfo;
using llvm::StringRef;
namespace IsaInfo = llvm::AMDGPU::IsaInfo;
using namespace llvm::amdhsa;

std::unique_ptr<MCSubtargetInfo> subtargetFor(StringRef processor, const Kernel &kernel,
                                              uint32_t resources) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  llvm::Triple triple("amdgcn-amd-amdhsa");
  std::string features = "+wavefrontsize" + std::to_string(kernel.waveSize);
  if (!(resources & COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE))
    features += ",+cumode";
  std::string error;
  return std::unique_ptr<MCSubtargetInfo>(llvm::TargetRegistry::lookupTarget(triple, error)
                                              ->createMCSubtargetInfo(triple, processor, features));
}

/// A compute unit runs whole groups, as many as it has wave slots, barriers and local memory for.
unsigned wavesByGroups(const MCSubtargetInfo *gpu, const Kernel &kernel, uint64_t ldsBytes) {
  auto groupsOf = [&](unsigned size) {
    return std::min<uint64_t>(IsaInfo::getMaxWorkGroupsPerCU(gpu, size),
                              IsaInfo::getLocalMemorySize(gpu) / std::max<uint64_t>(ldsBytes, 1));
  };
  unsigned simds = IsaInfo::getEUsPerCU(gpu);
  uint64_t slots = uint64_t{IsaInfo::getMaxWavesPerEU(gpu)} * simds;
  uint64_t wavesInLargest = llvm::divideCeil(kernel.maxGroupSize, kernel.waveSize);
  uint64_t waves = wavesInLargest * groupsOf(kernel.maxGroupSize);
  // LLVM looks at smaller groups only if groups of one wave do better than the largest.
  uint64_t smallGroups = groupsOf(1);
  if (kernel.requiredGroupSize.empty() && smallGroups > waves)
    waves = smallGroups * std::min(slots / smallGroups, wavesInLargest);
  return llvm::divideCeil(std::clamp<uint64_t>(waves, 1, slots), simds);
}

/// From gfx10 on, every wave has scalar registers of its own.
unsigned wavesBySgprs(StringRef processor, uint64_t count) {
  if (llvm::AMDGPU::getIsaVersion(processor).Major >= 10)
    return UINT_MAX;
  return count <= 80 ? 10 : count <= 88 ? 9 : count <= 100 ? 8 : 7;
}

Occupancy occupancyOn(const MCSubtargetInfo *gpu, const Kernel &kernel, uint32_t resources) {
  unsigned most = IsaInfo::getMaxWavesPerEU(gpu);
  unsigned byGroupSize = wavesByGroups(gpu, kernel, 0);
  unsigned byLds = wavesByGroups(gpu, kernel, kernel.ldsBytes);
  unsigned byVgprs = IsaInfo::getNumWavesPerEUWithNumVGPRs(gpu, kernel.vectorRegisters, 0);
  unsigned bySgprs = wavesBySgprs(gpu->getCPU(), kernel.sgprs);
  // The compiler caps the waves by asking for more registers than the code uses.
  unsigned blocks =
      AMDHSA_BITS_GET(resources, COMPUTE_PGM_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT) + 1;
  unsigned byRequest = IsaInfo::getNumWavesPerEUWithNumVGPRs(
      gpu, blocks * IsaInfo::getVGPREncodingGranule(gpu, std::nullopt), 0);

  Occupancy occupancy{.waves = std::min({byLds, byVgprs, bySgprs, byRequest}), .mostWaves = most};
  if (occupancy.waves == most)
    return occupancy;
  const std::pair<unsigned, StringRef> limits[] = {
      {byVgprs, "VGPRs"}, {bySgprs, "SGPRs"}, {byLds, byLds == byGroupSize ? "group size" : "LDS"}};
  for (auto [waves, resource] : limits)
    if (waves == occupancy.waves)
      occupancy.limitedBy.push_back(resource);
  if (occupancy.limitedBy.empty())
    occupancy.limitedBy.emplace_back("amdgpu_waves_per_eu");
  return occupancy;
}

} // namespace

void addOccupancy(Kernel &kernel, StringRef processor, uint32_t resources) {
  kernel.vgprs = kernel.vectorRegisters;
  if (llvm::AMDGPU::getIsaVersion(processor).Major < 8)
    return;
  std::unique_ptr<MCSubtargetInfo> gpu = subtargetFor(processor, kernel, resources);
  // These GPUs put the AGPRs after the VGPRs in one file, and the metadata counts both.
  if (gpu->checkFeatures("+gfx90a-insts"))
    kernel.vgprs -= kernel.agprs;
  kernel.occupancy = occupancyOn(gpu.get(), kernel, resources);
}

} // namespace ferry::gpu
