#include "frontend-glue/compile/stack_usage.h"

#include "backends/llvm/module_step.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"

namespace ferry {
namespace {

bool growsAtRunTime(const llvm::Instruction &instruction) {
  const auto *allocation = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
  return allocation && !allocation->isStaticAlloca();
}

void checkStackUsage(llvm::Module &module, clang::DiagnosticsEngine &diagnostics) {
  for (llvm::Function &function : module.getFunctionDefs()) {
    llvm::StringRef text = function.getFnAttribute("gcc-stack-usage").getValueAsString();
    if (text.empty())
      continue;
    uint64_t limit = 0;
    if (text.getAsInteger(0, limit)) {
      diagnostics.Report(diagnostics.getCustomDiagID(
          clang::DiagnosticsEngine::Error, "'-Wstack-usage=' takes a number of bytes, not '%0'"))
          << text;
      return;
    }
    // -Wframe-larger-than may have set a limit too.
    limit = std::min(limit, function.getFnAttributeAsParsedInteger("warn-stack-size", UINT32_MAX));
    function.addFnAttr("warn-stack-size", std::to_string(limit));
    if (llvm::any_of(llvm::instructions(function), growsAtRunTime))
      diagnostics.Report(clang::diag::warn_fe_backend_frame_larger_than)
          << "stack usage of '" + llvm::demangle(function.getName()) + "' might be unbounded";
  }
}

} // namespace

void addStackUsageCheck(clang::CompilerInstance &compiler) {
  clang::CodeGenOptions &options = compiler.getCodeGenOpts();
  if (options.DefaultFunctionAttrs.empty())
    return;
  Step check([&](llvm::Module &module) { checkStackUsage(module, compiler.getDiagnostics()); });
  options.PassBuilderCallbacks.emplace_back([check](llvm::PassBuilder &builder) {
    builder.registerOptimizerLastEPCallback(
        [check](llvm::ModulePassManager &passes, llvm::OptimizationLevel,
                llvm::ThinOrFullLTOPhase) { passes.addPass(Step(check)); });
  });
}

} // namespace ferry
