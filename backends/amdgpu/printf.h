#pragma once

namespace llvm {
class Module;
}

// LLVM lowers OpenCL's printf by numbering the module's formats, and calling the device library for
// room in a buffer. Left to itself, it does so after the library has been linked.
namespace ferry::gpu {

bool isOpenCl(const llvm::Module &module);

/// LLVM takes any `printf` for OpenCL's. HIP's never gets this far, and C's is to stay undefined.
void keepPrintfToOpenCl(llvm::Module &module);

/// Numbers from several files would clash, so their calls are left for the linker to lower. These
/// two go before and after linking the library, and keep what the linker will need.
void postponePrintf(llvm::Module &module);
void keepPrintfSupport(llvm::Module &module);

} // namespace ferry::gpu
