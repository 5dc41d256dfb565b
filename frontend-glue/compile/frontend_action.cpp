// Stands in for Clang's clangFrontendTool library, which would bring the static analyzer and Z3
// into the executable. cc1_main calls the one function here.

#include "backends/llvm/passes.h"
#include "backends/support/argv.h"
#include "frontend-glue/compile/optimize_attribute.h"
#include "frontend-glue/compile/stack_usage.h"
#include "frontend-glue/compile/sysroot_files.h"
#include "frontend-glue/offload/compile.h"
#include "clang/CodeGen/CodeGenAction.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/FrontendTool/Utils.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Rewrite/Frontend/FrontendActions.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"

namespace {

using namespace clang;

std::unique_ptr<FrontendAction> chooseAction(CompilerInstance &compiler) {
  switch (compiler.getFrontendOpts().ProgramAction) {
  case frontend::EmitObj:
    return std::make_unique<EmitObjAction>();
  case frontend::EmitAssembly:
    return std::make_unique<EmitAssemblyAction>();
  case frontend::EmitBC:
    return std::make_unique<EmitBCAction>();
  case frontend::EmitLLVM:
    return std::make_unique<EmitLLVMAction>();
  case frontend::EmitLLVMOnly:
    return std::make_unique<EmitLLVMOnlyAction>();
  case frontend::ParseSyntaxOnly:
    return std::make_unique<SyntaxOnlyAction>();
  case frontend::RunPreprocessorOnly:
    return std::make_unique<PreprocessOnlyAction>();
  case frontend::PrintPreprocessedInput:
    if (compiler.getPreprocessorOutputOpts().RewriteIncludes)
      return std::make_unique<RewriteIncludesAction>();
    return std::make_unique<PrintPreprocessedAction>();
  case frontend::GeneratePCH:
    return std::make_unique<GeneratePCHAction>();
  case frontend::GenerateModuleInterface:
    return std::make_unique<GenerateModuleInterfaceAction>();
  case frontend::GenerateReducedModuleInterface:
    return std::make_unique<GenerateReducedModuleInterfaceAction>();
  case frontend::GenerateHeaderUnit:
    return std::make_unique<GenerateHeaderUnitAction>();
  case frontend::ASTDump:
    return std::make_unique<ASTDumpAction>();
  default:
    return nullptr;
  }
}

void applyLlvmOptions(const std::vector<std::string> &options) {
  if (options.empty())
    return;
  std::vector<const char *> argv = ferry::pointersTo(options);
  argv.insert(argv.begin(), "ferry (-mllvm)");
  llvm::cl::ParseCommandLineOptions(static_cast<int>(argv.size()), argv.data());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): Clang's name.
bool clang::ExecuteCompilerInvocation(CompilerInstance *compiler) {
  applyLlvmOptions(compiler->getFrontendOpts().LLVMArgs);
  compiler->setVirtualFileSystem(ferry::withLinksInside(compiler->getHeaderSearchOpts().Sysroot,
                                                        compiler->getVirtualFileSystemPtr()));
  std::unique_ptr<FrontendAction> action = chooseAction(*compiler);
  if (!action) {
    DiagnosticsEngine &diagnostics = compiler->getDiagnostics();
    diagnostics.Report(diagnostics.getCustomDiagID(
        DiagnosticsEngine::Error, "ferry has neither Clang's analyzer nor its source tools"));
    return false;
  }
  compiler->getCodeGenOpts().PassBuilderCallbacks.emplace_back(ferry::addCpuPasses);
  ferry::addStackUsageCheck(*compiler);
  action = ferry::withOptimizeAttribute(std::move(action));
  ferry::prepareGpuCompile(*compiler);
  bool succeeded = compiler->ExecuteAction(*action);
  llvm::BuryPointer(std::move(action));
  return succeeded;
}
