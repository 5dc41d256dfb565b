#include "backends/mips/emulator.h"

#include "backends/mips/features.h"
#include "backends/support/error.h"

namespace ferry {
namespace {

using enum MipsFeatures::Feature;

/// A model must have each of these exactly when the image does.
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

} // namespace

llvm::Expected<llvm::StringRef> mipsQemuCpu(const Image &image) {
  // MIPS16 plays no part in the choice.
  unsigned needed = readMipsFeatures(image).features & ~Mips16;
  for (const Model &model : models)
    if ((needed & ~model.features) == 0 && ((needed ^ model.features) & exactFeatures) == 0)
      return model.name;
  return failure("no CPU model of QEMU's has all the extensions that it was built for; "
                 "name one with --cpu to try it anyway");
}

} // namespace ferry
