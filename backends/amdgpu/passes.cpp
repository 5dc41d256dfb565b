#include "backends/amdgpu/passes.h"

#include "backends/amdgpu/math.h"
#include "backends/amdgpu/printf.h"
#include "backends/llvm/module_step.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/IPO/Internalize.h"

namespace ferry::gpu {
namespace {

using llvm::GlobalValue;
using llvm::Module;
using llvm::StringRef;

/// A module flag. The linker refuses to merge modules that differ in it.
constexpr StringRef gpuFlag = "compiled for GPU";

/// Clang emits an OpenCL kernel's body a second time, for other kernels to call.
bool isCallableCopyOfKernel(const GlobalValue &value) {
  return value.getName().contains("__clang_ocl_kern_imp_");
}

bool isKernel(const GlobalValue &value) {
  const auto *function = llvm::dyn_cast<llvm::Function>(&value);
  return function && function->hasKernelCallingConv();
}

bool staysVisible(const GlobalValue &value, Output output) {
  if (output == Output::Text)
    return !isCallableCopyOfKernel(value);
  return output == Output::Bitcode || !value.hasHiddenVisibility() || isKernel(value);
}

void hideClangsOwnSymbols(Module &module) {
  // Each HIP file has one of these, for host code to find it by.
  for (llvm::GlobalVariable &variable : module.globals())
    if (variable.getName().starts_with("__hip_cuid_") && !variable.isDeclaration())
      variable.setLinkage(GlobalValue::InternalLinkage);
  for (llvm::Function &function : module)
    if (isCallableCopyOfKernel(function) && !function.hasLocalLinkage())
      function.setVisibility(GlobalValue::HiddenVisibility);
}

void recordLibraryUse(Module &module, StringRef name) {
  llvm::Constant *zero = llvm::ConstantInt::get(llvm::Type::getInt8Ty(module.getContext()), 0);
  auto *record = new llvm::GlobalVariable(
      zero->getType(), /*isConstant=*/true, GlobalValue::WeakODRLinkage, zero,
      libraryUsePrefix + name, GlobalValue::NotThreadLocal, llvm::AMDGPUAS::CONSTANT_ADDRESS);
  record->setVisibility(GlobalValue::HiddenVisibility);
  module.insertGlobalVariable(record);
}

void complete(Module &module, const ModuleSettings &settings) {
  // Bitcode that comes by again may hold the library, whose own intrinsics have to stay.
  if (!module.getModuleFlag(gpuFlag))
    callLibraryForMath(module);
  if (settings.library) {
    auto taken = linkLibrary(module, settings.gpu, *settings.library);
    if (!taken)
      module.getContext().emitError(llvm::toString(taken.takeError()));
    else if (settings.output != Output::WholeProgram)
      for (StringRef name : *taken)
        recordLibraryUse(module, name);
  }
  std::string description = settings.gpu.description();
  const auto *earlier = llvm::dyn_cast_or_null<llvm::MDString>(module.getModuleFlag(gpuFlag));
  if (earlier && earlier->getString() != description)
    module.getContext().emitError("'" + module.getName() + "' was compiled for " +
                                  earlier->getString() + ", not for " + description);
  module.setModuleFlag(Module::Error, gpuFlag,
                       llvm::MDString::get(module.getContext(), description));
}

/// Empty if the back end can compile the function.
StringRef unsupportedFeatureIn(const llvm::Function &function) {
  for (const llvm::Instruction &instruction : llvm::instructions(function)) {
    if (llvm::isa<llvm::IndirectBrInst>(instruction) || instruction.getParent()->hasAddressTaken())
      return "computed goto or the address of a label";
    if (const auto *call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) {
      if (call->getIntrinsicID() == llvm::Intrinsic::frameaddress)
        return "__builtin_frame_address";
      if (call->getIntrinsicID() == llvm::Intrinsic::eh_dwarf_cfa)
        return "__builtin_dwarf_cfa";
    }
  }
  return "";
}

void refuseUnsupportedFunctions(Module &module) {
  llvm::LLVMContext &context = module.getContext();
  for (llvm::Function &function : module)
    if (StringRef feature = unsupportedFeatureIn(function); !feature.empty()) {
      context.emitError("'" + function.getName() + "' uses " + feature +
                        ", which is not supported on a GPU");
      // Code is generated even after an error.
      function.dropAllReferences();
      llvm::ReturnInst::Create(context,
                               function.getReturnType()->isVoidTy()
                                   ? nullptr
                                   : llvm::PoisonValue::get(function.getReturnType()),
                               llvm::BasicBlock::Create(context, "", &function));
    }
}

/// The back end would crash on these, or compile them to wrong code.
void refuseWhatGpuLacks(Module &module, const Gpu &gpu) {
  refuseUnsupportedFunctions(module);
  for (llvm::GlobalVariable &variable : module.globals())
    if (variable.isThreadLocal()) {
      module.getContext().emitError("'" + variable.getName() +
                                    "' is thread-local, and a GPU has no such storage");
      // Code is generated even after an error.
      variable.setThreadLocal(false);
    }
  auto isImageAccess = [](const llvm::Function &function) {
    return function.getName().starts_with("llvm.amdgcn.image.");
  };
  if (!gpu.hasImages() && llvm::any_of(module, isImageAccess))
    module.getContext().emitError("'" + module.getName() + "' uses images, which " +
                                  gpu.processor() + " has no instructions for");
}

} // namespace

void addPreparation(llvm::PassBuilder &builder, const ModuleSettings &settings) {
  builder.registerPipelineStartEPCallback([&builder, settings](llvm::ModulePassManager &passes,
                                                               llvm::OptimizationLevel) {
    passes.addPass(Step(hideClangsOwnSymbols));
    passes.addPass(llvm::InternalizePass([output = settings.output](const GlobalValue &value) {
      return staysVisible(value, output);
    }));
    passes.addPass(llvm::GlobalDCEPass());
    passes.addPass(Step(keepPrintfToOpenCl));
    if (settings.output == Output::Bitcode)
      passes.addPass(Step(postponePrintf));
    else
      llvm::cantFail(builder.parsePassPipeline(passes, "amdgpu-printf-runtime-binding"));
    passes.addPass(Step([settings](Module &module) { complete(module, settings); }));
    if (settings.output == Output::Bitcode)
      passes.addPass(Step(keepPrintfSupport));
    passes.addPass(llvm::GlobalDCEPass());
    passes.addPass(Step([gpu = settings.gpu](Module &module) { refuseWhatGpuLacks(module, gpu); }));
  });
}

llvm::Expected<std::string> gpuOfBitcode(llvm::MemoryBufferRef bitcode) {
  llvm::LLVMContext context;
  auto module = llvm::getLazyBitcodeModule(bitcode, context);
  if (!module)
    return module.takeError();
  if (!isGpu((*module)->getTargetTriple()))
    return (*module)->getTargetTriple().str();
  const auto *flag = llvm::dyn_cast_or_null<llvm::MDString>((*module)->getModuleFlag(gpuFlag));
  return flag ? flag->getString().str() : "";
}

} // namespace ferry::gpu
