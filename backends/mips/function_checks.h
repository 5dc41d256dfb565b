#pragma once

namespace llvm {
class PassBuilder;
}

namespace ferry {

/// Adds a pass that catches what flag rules cannot see: a function whose attributes ask for code
/// that LLVM would crash on or get wrong.
void addFunctionChecks(llvm::PassBuilder &builder);

} // namespace ferry
