// What an ARM file needs is in its build attributes, a section that no segment covers.

#include "backends/elf/needs.h"

#include "backends/arm/attributes.h"
#include "backends/support/error.h"
#include "llvm/BinaryFormat/ELF.h"

namespace ferry {
namespace {

using llvm::StringRef;
using namespace llvm::ARMBuildAttrs;
namespace ELF = llvm::ELF;

StringRef cpuOf(const ArmAttributes &attributes) {
  if (attributes[CPU_arch] == v7 && attributes[CPU_arch_profile] == MicroControllerProfile)
    return "armv7-m";
  if (attributes[CPU_arch] == v7 && attributes[CPU_arch_profile] == RealTimeProfile)
    return "armv7-r";
  static const std::map<unsigned, StringRef> names = {{v4, "armv4"},
                                                      {v4T, "armv4t"},
                                                      {v5T, "armv5t"},
                                                      {v5TE, "armv5te"},
                                                      {v5TEJ, "armv5tej"},
                                                      {v6, "armv6"},
                                                      {v6KZ, "armv6kz"},
                                                      {v6T2, "armv6t2"},
                                                      {v6K, "armv6k"},
                                                      {v7, "armv7-a"},
                                                      {v6_M, "armv6-m"},
                                                      {v6S_M, "armv6-m"},
                                                      {v7E_M, "armv7e-m"},
                                                      {v8_A, "armv8-a"},
                                                      {v8_R, "armv8-r"},
                                                      {v8_M_Base, "armv8-m.base"},
                                                      {v8_M_Main, "armv8-m.main"},
                                                      {v8_1_M_Main, "armv8.1-m.main"},
                                                      {v9_A, "armv9-a"}};
  auto found = names.find(attributes[CPU_arch]);
  return found == names.end() ? "" : found->second;
}

StringRef fpuOf(const ArmAttributes &attributes) {
  bool isSingle = attributes[ABI_HardFP_use] == HardFPSinglePrecision;
  bool hasNeon = attributes[Advanced_SIMD_arch] != Not_Allowed;
  switch (attributes[FP_arch]) {
  case Not_Allowed:
    return "none";
  case Allowed:
  case AllowFPv2:
    return "vfpv2";
  case AllowFPv3A:
    return hasNeon ? "neon" : "vfpv3";
  case AllowFPv3B:
    return isSingle ? "vfpv3xd" : "vfpv3-d16";
  case AllowFPv4A:
    return hasNeon ? "neon-vfpv4" : "vfpv4";
  case AllowFPv4B:
    return isSingle ? "fpv4-sp-d16" : "vfpv4-d16";
  case AllowFPARMv8A:
    return hasNeon ? "neon-fp-armv8" : "fp-armv8";
  case AllowFPARMv8B:
    return isSingle ? "fpv5-sp-d16" : "fpv5-d16";
  default:
    return "";
  }
}

std::vector<std::string> extensionsOf(const ArmAttributes &attributes) {
  std::vector<std::string> extensions;
  if (attributes[DIV_use] == AllowDIVExt)
    extensions.emplace_back("idiv");
  if (attributes[DSP_extension] == Allowed)
    extensions.emplace_back("dsp");
  if (attributes[MVE_arch] != Not_Allowed)
    extensions.emplace_back(attributes[MVE_arch] == AllowMVEInteger ? "mve" : "mve.fp");
  return extensions;
}

} // namespace

llvm::Expected<MachineNeeds> armNeeds(const ImageLayout &image) {
  bool isEabi = image.flags & ELF::EF_ARM_EABIMASK;
  MachineNeeds needs{.architecture = "arm", .abi = isEabi ? "aapcs" : "apcs-gnu"};
  bool isHard = isEabi && image.flags & ELF::EF_ARM_ABI_FLOAT_HARD;
  StringRef section = image.section(ELF::SHT_ARM_ATTRIBUTES);
  if (!section.empty()) {
    ArmAttributes attributes;
    if (llvm::Error error = attributes.read(section, image.isBigEndian))
      return failure("its ARM attributes are damaged: " + llvm::toString(std::move(error)));
    needs.cpu = cpuOf(attributes);
    needs.fpu = fpuOf(attributes);
    needs.extensions = extensionsOf(attributes);
    needs.runsNoLinux = attributes[CPU_arch_profile] == MicroControllerProfile;
    isHard |= attributes[ABI_VFP_args] == HardFPAAPCS;
  }
  bool usesFpu = !needs.fpu.empty() && needs.fpu != "none";
  needs.floatAbi = isHard ? "hard" : usesFpu ? "softfp" : "soft";
  needs.flags = {{"-march=", needs.cpu}, {"-mfpu=", needs.fpu}, {"-mfloat-abi=", needs.floatAbi}};
  return needs;
}

} // namespace ferry
