#include "backends/mips/function_checks.h"

#include "backends/llvm/module_step.h"
#include "backends/mips/encodings.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

namespace ferry {
namespace {

using llvm::StringRef;

/// Code is generated even after an error, so the attribute has to go in either case.
void dropAttribute(llvm::Function &function, StringRef attribute, llvm::DiagnosticSeverity severity,
                   const llvm::Twine &reason) {
  function.removeFnAttr(attribute);
  function.getContext().diagnose(llvm::DiagnosticInfoGeneric(
      "the attribute '" + attribute + "' of '" + function.getName() + "'" + reason, severity));
}

void checkMipsEncoding(llvm::Function &function) {
  if (function.hasFnAttribute("mips16"))
    dropAttribute(function, "mips16", llvm::DS_Warning, ": " + mips16Reason);
  if (!function.hasFnAttribute("micromips"))
    return;
  StringRef problem =
      microMipsProblem(function.getFnAttribute("target-cpu").getValueAsString().ends_with("r6"),
                       !function.getFnAttribute("use-soft-float").getValueAsBool());
  if (!problem.empty())
    dropAttribute(function, "micromips", llvm::DS_Error, " " + problem);
}

void checkFunctions(llvm::Module &module) {
  if (module.getTargetTriple().isMIPS())
    for (llvm::Function &function : module.getFunctionDefs())
      checkMipsEncoding(function);
}

} // namespace

void addFunctionChecks(llvm::PassBuilder &builder) {
  builder.registerPipelineStartEPCallback(
      [](llvm::ModulePassManager &passes, llvm::OptimizationLevel) {
        passes.addPass(Step(checkFunctions));
      });
}

} // namespace ferry
