// GCC's options for single functions, carried out on LLVM's IR before it is optimized.

#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace ferry {

/// An option is spelled as in the attribute `optimize`, with no `-f`: `O2` or `no-inline`.
enum class OptionSupport { Honoured, Harmless, Missing };
OptionSupport supportFor(llvm::StringRef option);

/// `options` follow those that flags have left in the function's attributes, as `gcc-OPTION`. Of
/// two that contradict each other, the later counts.
void applyOptions(llvm::Function &function, llvm::ArrayRef<std::string> options);

/// GCC looks for loops that it can replace with calls after inlining, and LLVM before. So a
/// function keeps its loops only if those that it calls do too.
void extendOptionsToCallees(llvm::Module &module);

} // namespace ferry
