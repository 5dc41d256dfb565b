#include "backends/llvm/passes.h"

#include "backends/arm/inline_assembly.h"
#include "backends/mips/function_checks.h"

namespace ferry {

void addCpuPasses(llvm::PassBuilder &builder) {
  addFunctionChecks(builder);
  addInlineAssemblySyntax(builder);
}

} // namespace ferry
