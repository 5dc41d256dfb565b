#pragma once

#include "backends/elf/image.h"

namespace ferry {

/// What a MIPS file says that it needs.
struct MipsFeatures {
  enum Feature : unsigned {
    Release2 = 1 << 0,
    Release6 = 1 << 1,
    Octeon = 1 << 2,
    Wide = 1 << 3,
    Fpu = 1 << 4,
    Nan2008 = 1 << 5,
    Dsp = 1 << 6,
    DspR2 = 1 << 7,
    Threads = 1 << 8,
    Msa = 1 << 9,
    Mips16 = 1 << 10,
    MicroMips = 1 << 11,
  };

  unsigned features;
  /// As a value of `-mabi`.
  llvm::StringRef abi;
  /// These two are empty if the file does not say.
  std::string cpu;
  llvm::StringRef fpu;
};

/// `section` holds the ABI flags of an object, which has no segment for them.
MipsFeatures readMipsFeatures(const Image &image, llvm::StringRef section = "");

} // namespace ferry
