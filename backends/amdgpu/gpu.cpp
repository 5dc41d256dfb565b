#include "backends/amdgpu/gpu.h"

#include "backends/support/error.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TargetParser/TargetParser.h"
#include "llvm/TargetParser/Triple.h"

namespace ferry::gpu {
namespace {

using llvm::StringRef;
namespace AMDGPU = llvm::AMDGPU;

/// The device library predates gfx1250, and current runtimes have dropped everything before gfx900.
bool isSupported(StringRef processor) {
  AMDGPU::IsaVersion version = AMDGPU::getIsaVersion(processor);
  return version.Major >= 9 && std::pair(version.Major, version.Minor) <= std::pair(12U, 0U);
}

llvm::Error unknownGpu(StringRef processor) {
  llvm::SmallVector<StringRef> names;
  AMDGPU::fillValidArchListAMDGCN(names);
  StringRef problem = llvm::is_contained(names, processor) ? "unsupported" : "unknown";
  llvm::erase_if(names, [](StringRef name) { return !isSupported(name); });
  return failure(problem + " GPU '" + processor + "'; ferry compiles for " +
                 llvm::join(names, ", "));
}

unsigned attributesOf(StringRef processor) {
  return AMDGPU::getArchAttrAMDGCN(AMDGPU::parseArchAMDGCN(processor));
}

llvm::Expected<unsigned> waveSizeOf(StringRef processor, const Flags &flags) {
  bool hasWave32 = attributesOf(processor) & AMDGPU::FEATURE_WAVE32;
  const Flag *flag = lastOf(flags, {"-mwavefrontsize64", "-mno-wavefrontsize64"});
  if (!flag)
    return hasWave32 ? 32 : 64;
  if (flag->name == "-mwavefrontsize64")
    return 64;
  if (!hasWave32)
    return failure(processor + " has no wave32 mode");
  return 32;
}

/// Version 5 is the default because every runtime that loads version 6 loads it too.
llvm::Expected<unsigned> codeObjectVersionOf(StringRef processor, const Flags &flags) {
  bool isGeneric = processor.ends_with("-generic");
  StringRef version = valueOf(flags, {"-mcode-object-version="}, isGeneric ? "6" : "5");
  if (version == "6")
    return 6;
  if (version != "5")
    return failure("'-mcode-object-version=" + version + "' is not supported; choose 5 or 6");
  if (isGeneric)
    return failure(processor + " needs code object version 6, not '-mcode-object-version=5'");
  return 5;
}

} // namespace

llvm::Error checkProcessor(StringRef name) {
  return name.starts_with("gfx") && isSupported(name) ? llvm::Error::success() : unknownGpu(name);
}

bool isGpu(const Target &row) {
  return row.backend == "amdgpu";
}

bool isGpu(const llvm::Triple &triple) {
  return triple.isAMDGCN();
}

bool Gpu::hasImages() const {
  AMDGPU::IsaVersion version = AMDGPU::getIsaVersion(processor());
  return version.Major != 9 || version.Minor < 4;
}

std::string Gpu::description() const {
  return llvm::formatv("{0} (wave{1}, code object v{2})", id, waveSize, codeObjectVersion);
}

llvm::Expected<Gpu> chooseGpu(StringRef id, const Flags &flags) {
  Gpu gpu{id.str()};
  if (llvm::Error error = waveSizeOf(gpu.processor(), flags).moveInto(gpu.waveSize))
    return error;
  if (llvm::Error error =
          codeObjectVersionOf(gpu.processor(), flags).moveInto(gpu.codeObjectVersion))
    return error;
  return gpu;
}

} // namespace ferry::gpu
