// What a MIPS file needs is in its ABI flags record. Old toolchains wrote none, and then the ELF
// header's flags give the ISA level alone.

#include "backends/mips/features.h"

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/MipsABIFlags.h"

namespace ferry {
namespace {

using llvm::StringRef;
using namespace llvm::ELF;
using namespace llvm::Mips;

struct AbiFlags {
  unsigned level;
  unsigned release;
  unsigned floatAbi;
  unsigned extensions;
};

/// A missing or short record reads as zeros, which asks for an FPU and nothing else.
AbiFlags readAbiFlags(StringRef record, bool isBigEndian) {
  llvm::DataExtractor data(record, !isBigEndian, 0);
  auto field = [&](uint64_t offset, unsigned size) {
    return static_cast<unsigned>(data.getUnsigned(&offset, size));
  };
  return {.level = field(2, 1),
          .release = field(3, 1),
          .floatAbi = field(7, 1),
          .extensions = field(12, 4)};
}

StringRef abiOf(const Image &image) {
  if (image.is64Bit)
    return "64";
  return image.flags & EF_MIPS_ABI2 ? "n32" : "32";
}

unsigned featuresOf(const Image &image, const AbiFlags &flags) {
  using enum MipsFeatures::Feature;
  unsigned arch = image.flags & EF_MIPS_ARCH;
  unsigned machine = image.flags & EF_MIPS_MACH;
  const std::pair<bool, MipsFeatures::Feature> candidates[] = {
      {arch == EF_MIPS_ARCH_32R2 || arch == EF_MIPS_ARCH_64R2, Release2},
      {arch == EF_MIPS_ARCH_32R6 || arch == EF_MIPS_ARCH_64R6, Release6},
      {machine == EF_MIPS_MACH_OCTEON || machine == EF_MIPS_MACH_OCTEON2, Octeon},
      {abiOf(image) != "32", Wide},
      {flags.floatAbi != Val_GNU_MIPS_ABI_FP_SOFT, Fpu},
      {image.flags & EF_MIPS_NAN2008, Nan2008},
      {flags.extensions & AFL_ASE_DSP, Dsp},
      {flags.extensions & AFL_ASE_DSPR2, DspR2},
      {flags.extensions & AFL_ASE_MT, Threads},
      {flags.extensions & AFL_ASE_MSA, Msa},
      {image.flags & EF_MIPS_ARCH_ASE_M16, Mips16},
      {image.flags & EF_MIPS_MICROMIPS, MicroMips}};
  unsigned features = 0;
  for (auto [isUsed, feature] : candidates)
    if (isUsed)
      features |= feature;
  return features;
}

std::string isaOf(const Image &image, const AbiFlags &flags) {
  // The header has no values for releases 3 and 5.
  if (flags.release > 1)
    return "mips" + std::to_string(flags.level) + "r" + std::to_string(flags.release);
  constexpr StringRef levels[] = {"mips1",  "mips2",    "mips3",    "mips4",    "mips5",   "mips32",
                                  "mips64", "mips32r2", "mips64r2", "mips32r6", "mips64r6"};
  unsigned level = (image.flags & EF_MIPS_ARCH) / EF_MIPS_ARCH_2;
  return level < std::size(levels) ? levels[level].str() : "";
}

StringRef fpuOf(const AbiFlags &flags, StringRef abi) {
  switch (flags.floatAbi) {
  case Val_GNU_MIPS_ABI_FP_SOFT:
    return "none";
  case Val_GNU_MIPS_ABI_FP_SINGLE:
    return "single";
  case Val_GNU_MIPS_ABI_FP_DOUBLE:
    return abi == "32" ? "fp32" : "fp64";
  case Val_GNU_MIPS_ABI_FP_XX:
    return "fpxx";
  case Val_GNU_MIPS_ABI_FP_OLD_64:
  case Val_GNU_MIPS_ABI_FP_64:
  case Val_GNU_MIPS_ABI_FP_64A:
    return "fp64";
  default:
    return "";
  }
}

} // namespace

MipsFeatures readMipsFeatures(const Image &image, StringRef section) {
  StringRef segment = image.segment(PT_MIPS_ABIFLAGS);
  AbiFlags flags = readAbiFlags(segment.empty() ? section : segment, image.isBigEndian);
  unsigned features = featuresOf(image, flags);
  return {.features = features,
          .abi = abiOf(image),
          .cpu = features & MipsFeatures::Octeon ? "octeon" : isaOf(image, flags),
          .fpu = fpuOf(flags, abiOf(image))};
}

} // namespace ferry
