#include "backends/tools.h"

#include "lld/Common/Driver.h"
#include "llvm/Support/LLVMDriver.h"

#include <vector>

LLD_HAS_DRIVER(elf)

// NOLINTNEXTLINE(readability-identifier-naming): LLVM's name.
int llvm_ar_main(int argc, char **argv, const llvm::ToolContext &);

namespace ferry {

int runLinker(Argv argv) {
  // LLD's context is left behind on purpose: tearing it down only costs time.
  bool linked = lld::elf::link(argv, llvm::outs(), llvm::errs(), /*exitEarly=*/true,
                               /*disableOutput=*/false);
  return linked ? 0 : 1;
}

int runArchiver(Argv argv) {
  std::vector<const char *> terminated = argv;
  terminated.push_back(nullptr);
  return llvm_ar_main(static_cast<int>(argv.size()), const_cast<char **>(terminated.data()),
                      {argv.front(), nullptr, false});
}

} // namespace ferry
