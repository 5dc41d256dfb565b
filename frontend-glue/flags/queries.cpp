#include "frontend-glue/flags/queries.h"

#include "clang/Basic/Version.inc"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"

namespace ferry {
namespace {

using namespace clang::options;

/// Clang would go on to search PATH, and name a tool of the host's.
std::string toolPath(const Tree &tree, llvm::StringRef name) {
  std::string path = tree.toolFolder() + "/" + name.str();
  return !name.empty() && llvm::sys::fs::exists(path) ? path : name.str();
}

} // namespace

// Build systems take the first number here for Clang's version, and choose flags by it.
std::string versionLine() {
  return "ferry clang version " CLANG_VERSION_STRING " (ferry " FERRY_VERSION ")";
}

std::optional<std::string> answerQuery(const Invocation &invocation) {
  const CommandLine &line = invocation.line;
  std::string triple = invocation.row().triple.str();
  if (line.options().hasArg(OPT_dumpmachine))
    return triple;
  if (line.options().hasArg(OPT__version))
    return versionLine() + "\nTarget: " + triple + "\nThread model: posix";
  if (line.has("-dumpfullversion"))
    return CLANG_VERSION_STRING;
  if (line.has("-print-sysroot") || line.has("--print-sysroot"))
    return invocation.libraries.sysroot();
  if (const llvm::opt::Arg *flag = line.options().getLastArg(OPT_print_prog_name_EQ))
    return toolPath(invocation.tree, flag->getValue());
  return std::nullopt;
}

} // namespace ferry
