#include "driver/commands.h"

#include "llvm/Support/FormatVariadic.h"

namespace ferry {

llvm::Expected<int> printHelp(const Call &) {
  llvm::outs() << "ferry: a cross-compiler for MIPS, ARM, AArch64 and AMDGPU\n\n";
  for (const Command &command : allCommands())
    if (!command.summary.empty())
      llvm::outs() << llvm::formatv("  ferry {0,-36} {1}\n",
                                    (command.name + " " + command.usage).str(), command.summary);
  llvm::outs() << R"(
The target comes from --target=TRIPLE, from a link to ferry named TRIPLE-cc, or from the
variable FERRY_TARGET. FLAGS are Clang's, which `ferry --target=TRIPLE --help` lists, and
  -j N   compile at most N files at once (default: one per core, or as make allows)

Example:
  ferry --target=mipsel-linux-muslsf -O2 hello.c -o hello && ferry run ./hello
)";
  return 0;
}

} // namespace ferry
