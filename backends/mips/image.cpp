#include "backends/elf/needs.h"

#include "backends/mips/features.h"
#include "llvm/BinaryFormat/ELF.h"

namespace ferry {
namespace {

using enum MipsFeatures::Feature;

constexpr std::pair<MipsFeatures::Feature, const char *> extensionNames[] = {
    {Dsp, "dsp"},       {DspR2, "dspr2"},         {Threads, "mt"},     {Msa, "msa"},
    {Mips16, "mips16"}, {MicroMips, "micromips"}, {Nan2008, "nan2008"}};

} // namespace

MachineNeeds mipsNeeds(const ImageLayout &image) {
  MipsFeatures file = readMipsFeatures(image, image.section(llvm::ELF::SHT_MIPS_ABIFLAGS));
  MachineNeeds needs{.architecture = "mips",
                     .cpu = file.cpu,
                     .fpu = file.fpu.str(),
                     .abi = file.abi == "32"   ? "o32"
                            : file.abi == "64" ? "n64"
                                               : "n32"};
  for (auto [feature, name] : extensionNames)
    if (file.features & feature)
      needs.extensions.emplace_back(name);
  if (!needs.fpu.empty())
    needs.floatAbi = file.features & Fpu ? "hard" : "soft";
  needs.flags = {{"-march=", needs.cpu},
                 {"-mabi=", needs.abi},
                 {"-mfloat-abi=", needs.floatAbi},
                 {"-mnan=", file.features & Nan2008 ? "2008" : "legacy"}};
  return needs;
}

} // namespace ferry
