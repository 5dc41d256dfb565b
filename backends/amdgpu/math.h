#pragma once

namespace llvm {
class Module;
}

namespace ferry::gpu {

/// Turns the math operations that the back end would approximate crudely, or could not compile at
/// all, into calls to the device library.
void callLibraryForMath(llvm::Module &module);

} // namespace ferry::gpu
