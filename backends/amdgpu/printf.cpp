#include "backends/amdgpu/printf.h"

#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

namespace ferry::gpu {
namespace {

constexpr llvm::StringRef allocatorName = "__printf_alloc";

std::vector<llvm::CallBase *> printfCalls(llvm::Module &module) {
  std::vector<llvm::CallBase *> calls;
  if (llvm::Function *printf = module.getFunction("printf"))
    for (llvm::User *user : printf->users())
      if (auto *call = llvm::dyn_cast<llvm::CallBase>(user))
        calls.push_back(call);
  return calls;
}

} // namespace

bool isOpenCl(const llvm::Module &module) {
  return module.getNamedMetadata("opencl.ocl.version");
}

void keepPrintfToOpenCl(llvm::Module &module) {
  if (isOpenCl(module))
    return;
  for (llvm::CallBase *call : printfCalls(module)) {
    call->removeFnAttr(llvm::Attribute::Builtin);
    call->addFnAttr(llvm::Attribute::NoBuiltin);
  }
}

void postponePrintf(llvm::Module &module) {
  std::vector<llvm::CallBase *> calls = printfCalls(module);
  if (calls.empty() || !isOpenCl(module))
    return;
  // A merged call would no longer have a constant format.
  for (llvm::CallBase *call : calls)
    call->addFnAttr(llvm::Attribute::NoMerge);
  llvm::LLVMContext &context = module.getContext();
  module.getOrInsertFunction(allocatorName,
                             llvm::PointerType::get(context, llvm::AMDGPUAS::GLOBAL_ADDRESS),
                             llvm::Type::getInt32Ty(context));
}

void keepPrintfSupport(llvm::Module &module) {
  llvm::Function *allocator = module.getFunction(allocatorName);
  if (!allocator || allocator->isDeclaration())
    return;
  allocator->setLinkage(llvm::GlobalValue::WeakODRLinkage);
  allocator->setVisibility(llvm::GlobalValue::HiddenVisibility);
  llvm::appendToCompilerUsed(module, allocator);
}

} // namespace ferry::gpu
