#include "backends/binutils/tools.h"

#include "backends/linker/linker.h"
#include "backends/binutils/gnu.h"
#include "lld/Common/Driver.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormattedStream.h"
#include "llvm/Support/LLVMDriver.h"

#include <vector>

LLD_HAS_DRIVER(elf)

using ToolMain = int(int argc, char **argv, const llvm::ToolContext &);
using Initializer = void (*)();

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): LLVM's and the linker's.
ToolMain llvm_ar_main, llvm_cxxfilt_main, llvm_nm_main, llvm_objcopy_main, llvm_objdump_main,
    llvm_readobj_main, llvm_size_main, llvm_symbolizer_main;
/// tools.cmake moves the tools' static initializers to this section.
extern "C" const Initializer __start_ferry_tool_initializers[], __stop_ferry_tool_initializers[];
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace ferry {
namespace {

/// An entry point that serves several tools tells them apart by the program's name.
ToolMain *entryPointOf(llvm::StringRef name) {
  return llvm::StringSwitch<ToolMain *>(name)
      .Case("addr2line", llvm_symbolizer_main)
      .Cases({"ar", "ranlib"}, llvm_ar_main)
      .Case("c++filt", llvm_cxxfilt_main)
      .Case("nm", llvm_nm_main)
      .Cases({"objcopy", "strip"}, llvm_objcopy_main)
      .Case("objdump", llvm_objdump_main)
      .Case("readelf", llvm_readobj_main)
      .Case("size", llvm_size_main)
      .DefaultUnreachable("the table of commands names an unknown tool");
}

} // namespace

int runLinker(Argv argv) {
  chooseLinkerThreads(argv);
  // LLD's context is left behind on purpose: tearing it down only costs time.
  bool linked = lld::elf::link(argv, llvm::outs(), llvm::errs(), /*exitEarly=*/true,
                               /*disableOutput=*/false);
  return linked ? 0 : 1;
}

void initializeBinaryTools() {
  static bool isDone = false;
  if (std::exchange(isDone, true))
    return;
  for (Initializer initialize :
       llvm::ArrayRef(__start_ferry_tool_initializers, __stop_ferry_tool_initializers))
    initialize();
}

int runBinaryTool(Argv argv) {
  initializeBinaryTools();
  std::vector<const char *> terminated = argv;
  terminated.push_back(nullptr);
  int status = entryPointOf(argv.front())(static_cast<int>(argv.size()),
                                          const_cast<char **>(terminated.data()),
                                          {argv.front(), nullptr, false});
  // readelf leaves this to a destructor, and ferry runs none.
  llvm::fouts().flush();
  return status;
}

} // namespace ferry
