// The extensions that are too small for a file of their own.

#include "backends/binutils/gnu.h"

#include "backends/binutils/options.h"

namespace ferry {

llvm::Expected<ToolWork> extendReadelf(ToolArguments &arguments, llvm::StringRef) {
  arguments.llvmOptions = &readelfOptions();
  arguments.splitShortFlags("", 'w');
  return dumpDwarf(arguments, "--debug-dump", "-w");
}

llvm::Expected<ToolWork> extendSize(ToolArguments &arguments, llvm::StringRef) {
  // GNU's reads this value in either case, and makefiles write SysV and Berkeley.
  if (std::optional<std::string> format = arguments.takeLastValue({"--format"}))
    arguments.append({"--format=" + llvm::StringRef(*format).lower()});
  return ToolWork::Left;
}

} // namespace ferry
