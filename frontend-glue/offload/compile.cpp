#include "frontend-glue/offload/compile.h"

#include "backends/amdgpu/passes.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"

namespace clang::CodeGen {
// What Clang does to a library that it links itself. The header is not installed.
void mergeDefaultFunctionDefinitionAttributes(llvm::Function &function,
                                              const CodeGenOptions &codeGen,
                                              const LangOptions &language,
                                              const TargetOptions &target, bool willInternalize);
} // namespace clang::CodeGen

namespace ferry {
namespace {

using clang::CompilerInstance;

gpu::Gpu gpuOf(const clang::TargetInfo &target) {
  const clang::TargetOptions &options = target.getTargetOpts();
  return {.id = target.getTargetID().value_or(""),
          .waveSize = llvm::is_contained(options.Features, "+wavefrontsize32") ? 32U : 64U,
          .codeObjectVersion = options.CodeObjectVersion / 100U};
}

gpu::Output outputOf(const CompilerInstance &compiler) {
  if (compiler.getCodeGenOpts().PrepareForLTO)
    return gpu::Output::Bitcode;
  bool isObject = compiler.getFrontendOpts().ProgramAction == clang::frontend::EmitObj;
  return isObject ? gpu::Output::WholeProgram : gpu::Output::Text;
}

gpu::LibrarySettings librarySettings(const CompilerInstance &compiler, std::string path) {
  const clang::LangOptions &language = compiler.getLangOpts();
  const clang::CodeGenOptions &codeGen = compiler.getCodeGenOpts();
  return {.path = std::move(path),
          .assumesFiniteMath = language.NoHonorInfs && language.NoHonorNaNs,
          .allowsUnsafeMath = language.UnsafeFPMath,
          .flushesDenormals = codeGen.FP32DenormalMode.inputsAreZero(),
          .roundsSqrtCorrectly =
              static_cast<bool>(language.OpenCL ? codeGen.OpenCLCorrectlyRoundedDivSqrt
                                                : codeGen.HIPCorrectlyRoundedDivSqrt),
          .adopt = [&](llvm::Function &function) {
            clang::CodeGen::mergeDefaultFunctionDefinitionAttributes(
                function, codeGen, language, compiler.getTarget().getTargetOpts(),
                /*willInternalize=*/true);
          }};
}

/// The job names the library as bitcode to link, but Clang cannot read an archive.
std::string takeLibraryPath(clang::CodeGenOptions &codeGen) {
  auto found = llvm::find_if(codeGen.LinkBitcodeFiles, [](const auto &file) {
    return llvm::StringRef(file.Filename).ends_with(gpu::libraryInSysroot);
  });
  if (found == codeGen.LinkBitcodeFiles.end())
    return "";
  std::string path = found->Filename;
  codeGen.LinkBitcodeFiles.erase(found);
  return path;
}

} // namespace

void prepareGpuCompile(CompilerInstance &compiler) {
  const clang::TargetOptions &target = compiler.getTargetOpts();
  if (target.CPU.empty() || !gpu::isGpu(llvm::Triple(target.Triple)))
    return;
  std::string library = takeLibraryPath(compiler.getCodeGenOpts());
  // Clang works out the target's features only once the action has begun.
  compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
      [&compiler, library](llvm::PassBuilder &builder) {
        gpu::ModuleSettings settings{gpuOf(compiler.getTarget()), outputOf(compiler)};
        if (!library.empty())
          settings.library = librarySettings(compiler, library);
        gpu::addPreparation(builder, settings);
      });
}

} // namespace ferry
