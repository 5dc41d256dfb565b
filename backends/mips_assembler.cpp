// Under -mmicromips, LLVM's assembler encodes instructions as microMIPS, but marks their labels as
// such only after a `.set micromips`. Callers would enter an unmarked function in the wrong mode.

#include "MCTargetDesc/MipsTargetStreamer.h"
#include "TargetInfo/MipsTargetInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

namespace {

llvm::MCTargetStreamer *createStreamer(llvm::MCStreamer &output,
                                       const llvm::MCSubtargetInfo &subtarget) {
  auto *streamer = new llvm::MipsTargetELFStreamer(output, subtarget);
  if (subtarget.checkFeatures("+micromips")) {
    streamer->emitDirectiveSetMicroMips();
    // The file itself has yet to begin.
    streamer->reallowModuleDirective();
  }
  return streamer;
}

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): LLVM's and --wrap's.
extern "C" void __real_LLVMInitializeMipsTargetMC();

extern "C" void __wrap_LLVMInitializeMipsTargetMC() {
  __real_LLVMInitializeMipsTargetMC();
  for (llvm::Target *target : {&llvm::getTheMipsTarget(), &llvm::getTheMipselTarget()})
    llvm::TargetRegistry::RegisterObjectTargetStreamer(*target, createStreamer);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
