#include "backends/arm/emulator.h"

#include "backends/arm/attributes.h"
#include "backends/elf/layout.h"
#include "llvm/BinaryFormat/ELF.h"

namespace ferry {
namespace {

using namespace llvm::ARMBuildAttrs;

/// Each model has all that those before it have.
enum Model : unsigned { Ti925t, Arm926, Arm1176, CortexA8, CortexA9, CortexA7, Max };
constexpr llvm::StringRef modelNames[] = {"ti925t",    "arm926",    "arm1176", "cortex-a8",
                                          "cortex-a9", "cortex-a7", "max"};

Model modelForInstructions(const ArmAttributes &attributes) {
  unsigned architecture = attributes[CPU_arch];
  if (architecture == Pre_v4 || architecture > v7)
    return Max;
  if (attributes[DIV_use] == AllowDIVExt || attributes[CPU_arch_profile] == RealTimeProfile ||
      attributes[Virtualization_use] & AllowVirtualization)
    return CortexA7;
  if (attributes[MPextension_use] == AllowMP)
    return CortexA9;
  if (architecture == v7 || architecture == v6T2)
    return CortexA8;
  return architecture >= v6 ? Arm1176 : architecture >= v5T ? Arm926 : Ti925t;
}

Model modelForFpu(const ArmAttributes &attributes) {
  unsigned fpu = attributes[FP_arch];
  unsigned neon = attributes[Advanced_SIMD_arch];
  if (fpu >= AllowFPARMv8A || neon >= AllowNeonARMv8)
    return Max;
  if (fpu >= AllowFPv4A || neon == AllowNeon2)
    return CortexA7;
  if (attributes[FP_HP_extension] == AllowHPFP)
    return CortexA9;
  if (fpu >= AllowFPv3A || neon == AllowNeon)
    return CortexA8;
  return fpu == Not_Allowed ? Ti925t : Arm926;
}

} // namespace

llvm::StringRef armQemuCpu(const Image &image) {
  std::optional<ImageLayout> layout = llvm::expectedToOptional(readImageLayout(image.file));
  llvm::StringRef section = layout ? layout->section(llvm::ELF::SHT_ARM_ATTRIBUTES) : "";
  ArmAttributes attributes;
  if (section.empty() || llvm::errorToBool(attributes.read(section, image.isBigEndian)))
    return modelNames[Max];
  return modelNames[std::max(modelForInstructions(attributes), modelForFpu(attributes))];
}

} // namespace ferry
