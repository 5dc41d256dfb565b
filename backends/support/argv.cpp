#include "backends/support/argv.h"

#include "llvm/Support/CommandLine.h"

namespace ferry {

llvm::Expected<Words> expandResponseFiles(Argv arguments, Quoting quoting) {
  llvm::BumpPtrAllocator storage;
  llvm::SmallVector<const char *> expanded(arguments);
  llvm::cl::ExpansionContext expansion(storage, quoting == Quoting::Gnu
                                                    ? llvm::cl::TokenizeGNUCommandLine
                                                    : llvm::cl::TokenizeWindowsCommandLine);
  if (llvm::Error error = expansion.expandResponseFiles(expanded))
    return error;
  return Words(expanded.begin(), expanded.end());
}

} // namespace ferry
