#pragma once

#include "backends/elf/needs.h"

namespace ferry {

/// In bytes.
struct ImageSizes {
  /// Code and constants.
  uint64_t text = 0;
  uint64_t data = 0;
  uint64_t bss = 0;
  /// All that has contents to store, and all that changes or is copied at start-up.
  uint64_t flash = 0;
  uint64_t ram = 0;
};

/// What a file for a CPU is, and what it needs.
struct ImageSummary {
  llvm::StringRef kind;
  /// The row that builds such files, if there is one.
  const Target *target;
  bool isBigEndian;
  bool isFirmware;
  MachineNeeds machine;
  llvm::StringRef loader;
  LoaderNeeds linking;
  ImageSizes sizes;
};

llvm::Expected<ImageSummary> summarize(const ImageLayout &image);

} // namespace ferry
