#pragma once

#include "backends/amdgpu/gpu.h"

#include <functional>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace ferry::gpu {

/// The device library's place in the sysroot.
constexpr llvm::StringRef libraryInSysroot = "lib/device-library.a";

/// How one source file's copy of the device library is to behave.
struct LibrarySettings {
  std::string path;
  bool assumesFiniteMath;
  bool allowsUnsafeMath;
  bool flushesDenormals;
  bool roundsSqrtCorrectly;
  /// Gives a function the attributes that it would have if the source file defined it.
  std::function<void(llvm::Function &)> adopt;
};

/// Copies in what the module needs of the library, as private definitions. Returns the names that
/// the module asked for and got, but for those that are reserved for the implementation.
llvm::Expected<std::vector<std::string>> linkLibrary(llvm::Module &module, const Gpu &gpu,
                                                     const LibrarySettings &settings);

} // namespace ferry::gpu
