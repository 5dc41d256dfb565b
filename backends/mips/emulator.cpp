#include "backends/mips/emulator.h"

#include "backends/support/error.h"
#include "backends/mips/features.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/MipsABIFlags.h"

namespace ferry {
namespace {

namespace ELF = llvm::ELF;
namespace Mips = llvm::Mips;

enum Feature : unsigned {
  Release2 = 1 << 0,
  Fpu = 1 << 1,
  Dsp = 1 << 2,
  DspR2 = 1 << 3,
  Threads = 1 << 4,
  Msa = 1 << 5,
  MicroMips = 1 << 6,
  Octeon = 1 << 7,
  // A model must have each of the next three exactly when the image does.
  Wide = 1 << 8,
  Release6 = 1 << 9,
  Nan2008 = 1 << 10,
};

constexpr unsigned exactFeatures = Wide | Release6 | Nan2008;

struct Model {
  llvm::StringRef name;
  unsigned features;
};

constexpr Model models[] = {
    {"4Kc", 0},
    {"24Kc", Release2},
    {"24Kf", Release2 | Fpu},
    {"34Kf", Release2 | Fpu | Dsp | Threads},
    {"74Kf", Release2 | Fpu | Dsp | DspR2},
    {"M14Kc", Release2 | MicroMips},
    {"P5600", Release2 | Fpu | Msa | Nan2008},
    {"mips32r6-generic", Release2 | Fpu | MicroMips | Release6 | Nan2008},
    {"MIPS64R2-generic", Wide | Release2 | Fpu},
    {"mips64dspr2", Wide | Release2 | Fpu | Dsp | DspR2},
    {"Loongson-3A4000", Wide | Release2 | Fpu | Msa},
    {"Octeon68XX", Wide | Release2 | Octeon},
    {"I6400", Wide | Release2 | Fpu | Msa | Release6 | Nan2008},
};

unsigned featuresInHeader(const Image &image) {
  unsigned arch = image.flags & ELF::EF_MIPS_ARCH;
  unsigned features = 0;
  if (arch == ELF::EF_MIPS_ARCH_32R2 || arch == ELF::EF_MIPS_ARCH_64R2)
    features |= Release2;
  if (arch == ELF::EF_MIPS_ARCH_32R6 || arch == ELF::EF_MIPS_ARCH_64R6)
    features |= Release6;
  if (isForOcteon(image))
    features |= Octeon;
  if (image.flags & ELF::EF_MIPS_NAN2008)
    features |= Nan2008;
  if (image.flags & ELF::EF_MIPS_MICROMIPS)
    features |= MicroMips;
  return features;
}

unsigned featuresInAbiFlags(const Image &image) {
  // A missing or short record reads as zeros, which asks for an FPU and nothing else.
  MipsAbiFlags flags = readMipsAbiFlags(image.segment(ELF::PT_MIPS_ABIFLAGS), image.isBigEndian);
  unsigned features = flags.floatAbi == Mips::Val_GNU_MIPS_ABI_FP_SOFT ? 0 : Fpu;
  for (auto [extension, feature] : {std::pair{Mips::AFL_ASE_DSP, Dsp},
                                    {Mips::AFL_ASE_DSPR2, DspR2},
                                    {Mips::AFL_ASE_MT, Threads},
                                    {Mips::AFL_ASE_MSA, Msa}})
    if (flags.extensions & extension)
      features |= feature;
  return features;
}

} // namespace

llvm::Expected<llvm::StringRef> mipsQemuCpu(const Image &image, bool needs64BitCpu) {
  unsigned needed =
      featuresInHeader(image) | featuresInAbiFlags(image) | (needs64BitCpu ? Wide : 0);
  for (const Model &model : models)
    if ((needed & ~model.features) == 0 && ((needed ^ model.features) & exactFeatures) == 0)
      return model.name;
  return failure("no CPU model of QEMU's has all the extensions that it was built for; "
                 "name one with --cpu to try it anyway");
}

} // namespace ferry
