#pragma once

namespace llvm {
class PassBuilder;
}

namespace ferry {

/// Adds a pass that writes the syntax which the flags choose into each piece of inline assembly.
/// There it lasts until code is generated, which may be at link time.
void addInlineAssemblySyntax(llvm::PassBuilder &builder);

} // namespace ferry
