#include "driver/setup/toolchain.h"

#include "llvm/ADT/StringExtras.h"

namespace ferry {

Words Toolchain::emulator() const {
  Words command{invocation.tree.executable(), "run"};
  if (libraries().device() && invocation.row().isLinux())
    llvm::append_values(command, "--sysroot", libraries().sysroot());
  return command;
}

std::string replaceAll(llvm::StringRef text, char letter, llvm::StringRef replacement) {
  return llvm::join(llvm::to_vector(llvm::split(text, letter)), replacement);
}

} // namespace ferry
