#include "backends/arm/inline_assembly.h"

#include "backends/llvm/module_step.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"

namespace ferry {
namespace {

/// What a rule in backend.cpp makes of -masm-syntax-unified.
llvm::cl::opt<bool> unifiedSyntax("arm-asm-syntax-unified", llvm::cl::Hidden);

/// The directive shares the first line, so that messages name the right one.
std::string inUnifiedSyntax(llvm::StringRef text) {
  return text.empty() ? "" : (".syntax unified; " + text).str();
}

llvm::InlineAsm *inUnifiedSyntax(const llvm::InlineAsm &code) {
  return llvm::InlineAsm::get(code.getFunctionType(), inUnifiedSyntax(code.getAsmString()),
                              code.getConstraintString(), code.hasSideEffects(),
                              code.isAlignStack(), code.getDialect(), code.canThrow());
}

void stateUnifiedSyntax(llvm::Module &module) {
  module.setModuleInlineAsm(inUnifiedSyntax(module.getModuleInlineAsm()));
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::instructions(function))
      if (auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction); call && call->isInlineAsm())
        call->setCalledOperand(
            inUnifiedSyntax(*llvm::cast<llvm::InlineAsm>(call->getCalledOperand())));
}

} // namespace

void addInlineAssemblySyntax(llvm::PassBuilder &builder) {
  if (unifiedSyntax)
    builder.registerPipelineStartEPCallback(
        [](llvm::ModulePassManager &passes, llvm::OptimizationLevel) {
          passes.addPass(Step(stateUnifiedSyntax));
        });
}

} // namespace ferry
