// Prebuilt Clang and LLD ask LLVM to set up every back end that Debian configured. The definitions
// here keep all but our four out of the executable, and let a job skip the three it does not use.

#include "backends/llvm/registration.h"

#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/TargetSelect.h"

namespace {

llvm::StringRef onlyBackend;

bool isWanted(llvm::StringRef llvmName) {
  return onlyBackend.empty() || llvmName.equals_insensitive(onlyBackend);
}

} // namespace

void ferry::useOnlyBackend(llvm::StringRef backend) {
  onlyBackend = backend;
  // Only the names, which Clang's driver lists for -print-targets.
  llvm::InitializeAllTargetInfos();
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): LLVM's and --wrap's.
#define FERRY_KEEP_BACKEND(Name)                                                                   \
  extern "C" void __real_LLVMInitialize##Name##Target();                                           \
  extern "C" void __wrap_LLVMInitialize##Name##Target() {                                          \
    if (isWanted(#Name))                                                                           \
      __real_LLVMInitialize##Name##Target();                                                       \
  }

#define FERRY_OMIT_BACKEND(Name)                                                                   \
  extern "C" void LLVMInitialize##Name##Target() {}                                                \
  extern "C" void LLVMInitialize##Name##TargetInfo() {}                                            \
  extern "C" void LLVMInitialize##Name##TargetMC() {}                                              \
  extern "C" void LLVMInitialize##Name##AsmParser() {}                                             \
  extern "C" void LLVMInitialize##Name##AsmPrinter() {}                                            \
  extern "C" void LLVMInitialize##Name##Disassembler() {}

FERRY_KEEP_BACKEND(AArch64)
FERRY_KEEP_BACKEND(AMDGPU)
FERRY_KEEP_BACKEND(ARM)
FERRY_KEEP_BACKEND(Mips)

FERRY_OMIT_BACKEND(AVR)
FERRY_OMIT_BACKEND(BPF)
FERRY_OMIT_BACKEND(Hexagon)
FERRY_OMIT_BACKEND(Lanai)
FERRY_OMIT_BACKEND(LoongArch)
FERRY_OMIT_BACKEND(M68k)
FERRY_OMIT_BACKEND(MSP430)
FERRY_OMIT_BACKEND(NVPTX)
FERRY_OMIT_BACKEND(PowerPC)
FERRY_OMIT_BACKEND(RISCV)
FERRY_OMIT_BACKEND(SPIRV)
FERRY_OMIT_BACKEND(Sparc)
FERRY_OMIT_BACKEND(SystemZ)
FERRY_OMIT_BACKEND(VE)
FERRY_OMIT_BACKEND(WebAssembly)
FERRY_OMIT_BACKEND(X86)
FERRY_OMIT_BACKEND(XCore)
FERRY_OMIT_BACKEND(Xtensa)
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

/// Debian links the Polly optimizer into every pass pipeline, where it is off unless asked for.
llvm::PassPluginLibraryInfo getPollyPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Polly", "absent", [](llvm::PassBuilder &) {}};
}
