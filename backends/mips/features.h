#pragma once

#include "backends/elf/image.h"

namespace ferry {

/// The record that says what a MIPS file needs. All zeros if it is missing.
struct MipsAbiFlags {
  unsigned level;
  unsigned release;
  unsigned floatAbi;
  unsigned extensions;
};

MipsAbiFlags readMipsAbiFlags(llvm::StringRef record, bool isBigEndian);

/// The ELF header says this.
bool isForOcteon(const Image &image);

} // namespace ferry
