#include "backends/binutils/gnu.h"

#include "llvm/Support/CommandLine.h"

namespace ferry {
namespace {

llvm::Expected<ToolWork> extendTool(llvm::StringRef name, ToolArguments &arguments,
                                    llvm::StringRef triple) {
  if (name == "objcopy")
    return extendObjcopy(arguments);
  if (name == "objdump")
    return extendObjdump(arguments, triple);
  if (name == "strings")
    return printStrings(arguments);
  if (name == "readelf") {
    arguments.splitShortFlags("px", 'w');
    return dumpDwarf(arguments, "--debug-dump", "-w");
  }
  // GNU's reads this value in either case, and makefiles write SysV and Berkeley.
  if (name == "size")
    if (std::optional<std::string> format = arguments.takeLastValue({"--format"}))
      arguments.append({"--format=" + llvm::StringRef(*format).lower()});
  return ToolWork::Left;
}

} // namespace

llvm::Expected<int> runAsGnuTool(llvm::StringRef name, Argv given, llvm::StringRef triple) {
  llvm::BumpPtrAllocator memory;
  llvm::SmallVector<const char *> expanded(given);
  if (llvm::Error error = llvm::cl::ExpansionContext(memory, llvm::cl::TokenizeGNUCommandLine)
                              .expandResponseFiles(expanded))
    return error;
  ToolArguments arguments{{expanded.begin(), expanded.end()}};
  initializeBinaryTools();
  llvm::Expected<ToolWork> work = extendTool(name, arguments, triple);
  if (!work)
    return work.takeError();
  if (*work == ToolWork::Done)
    return 0;
  arguments.words.insert(arguments.words.begin(), name.str());
  return runBinaryTool(arguments.pointers());
}

} // namespace ferry
