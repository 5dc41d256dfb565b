// What a MIPS file needs is in its ABI flags record. Old toolchains wrote none, and then the ELF
// header's flags give the ISA level alone.

#include "backends/elf/needs.h"

#include "backends/target/backend.h"
#include "backends/mips/features.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/MipsABIFlags.h"

namespace ferry {
namespace {

using llvm::StringRef;
using namespace llvm::ELF;
using namespace llvm::Mips;

MipsAbiFlags abiFlagsOf(const ImageLayout &image) {
  StringRef bytes = image.segment(PT_MIPS_ABIFLAGS);
  return readMipsAbiFlags(bytes.empty() ? image.section(SHT_MIPS_ABIFLAGS) : bytes,
                          image.isBigEndian);
}

std::string cpuOf(const ImageLayout &image, const MipsAbiFlags &flags) {
  if (isForOcteon(image))
    return "octeon";
  // The header has no values for releases 3 and 5.
  if (flags.release > 1)
    return "mips" + std::to_string(flags.level) + "r" + std::to_string(flags.release);
  constexpr StringRef levels[] = {"mips1",  "mips2",    "mips3",    "mips4",    "mips5",   "mips32",
                                  "mips64", "mips32r2", "mips64r2", "mips32r6", "mips64r6"};
  unsigned level = (image.flags & EF_MIPS_ARCH) / EF_MIPS_ARCH_2;
  return level < std::size(levels) ? levels[level].str() : "";
}

StringRef fpuOf(const MipsAbiFlags &flags, StringRef abi) {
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

std::vector<std::string> extensionsOf(const ImageLayout &image, const MipsAbiFlags &flags) {
  const std::pair<bool, const char *> candidates[] = {
      {flags.extensions & AFL_ASE_DSP, "dsp"},
      {flags.extensions & AFL_ASE_DSPR2, "dspr2"},
      {flags.extensions & AFL_ASE_MT, "mt"},
      {flags.extensions & AFL_ASE_MSA, "msa"},
      {image.flags & EF_MIPS_ARCH_ASE_M16, "mips16"},
      {image.flags & EF_MIPS_MICROMIPS, "micromips"},
      {image.flags & EF_MIPS_NAN2008, "nan2008"}};
  std::vector<std::string> extensions;
  for (auto [isUsed, name] : candidates)
    if (isUsed)
      extensions.emplace_back(name);
  return extensions;
}

} // namespace

MachineNeeds mipsNeeds(const ImageLayout &image) {
  MipsAbiFlags flags = abiFlagsOf(image);
  StringRef abi = mipsBackend().abiOf(image);
  MachineNeeds needs{.architecture = "mips",
                     .cpu = cpuOf(image, flags),
                     .fpu = fpuOf(flags, abi).str(),
                     .extensions = extensionsOf(image, flags),
                     .abi = abi == "32"   ? "o32"
                            : abi == "64" ? "n64"
                                          : "n32"};
  if (!needs.fpu.empty())
    needs.floatAbi = needs.fpu == "none" ? "soft" : "hard";
  needs.flags = {{"-march=", needs.cpu},
                 {"-mabi=", needs.abi},
                 {"-mfloat-abi=", needs.floatAbi},
                 {"-mnan=", image.flags & EF_MIPS_NAN2008 ? "2008" : "legacy"}};
  return needs;
}

} // namespace ferry
