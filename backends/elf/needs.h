#pragma once

#include "backends/elf/layout.h"
#include "backends/target/flags.h"

namespace ferry {

/// What an image asks of the processor, spelled as the compiler's flags are. A field that the file
/// does not record is empty.
struct MachineNeeds {
  llvm::StringRef architecture;
  std::string cpu;
  std::string fpu;
  std::vector<std::string> extensions;
  std::string floatAbi;
  std::string abi;
  /// The flags that ask for such a machine, as far as they choose among targets.
  Flags flags;
  bool runsNoLinux = false;
};

/// What an image asks of the dynamic loader.
struct LoaderNeeds {
  std::vector<llvm::StringRef> libraries;
  llvm::StringRef ownName;
  /// Tells a position-independent program from a library.
  bool isProgram = false;
  /// The oldest glibc that has every symbol version that the image names; empty if it names none.
  std::string glibcVersion;
};

llvm::Expected<MachineNeeds> machineNeeds(const ImageLayout &image);
llvm::Expected<MachineNeeds> armNeeds(const ImageLayout &image);
MachineNeeds mipsNeeds(const ImageLayout &image);
llvm::Expected<LoaderNeeds> loaderNeeds(const ImageLayout &image);

} // namespace ferry
