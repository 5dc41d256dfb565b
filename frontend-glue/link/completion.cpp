#include "frontend-glue/link/completion.h"

#include "backends/support/error.h"
#include "backends/target/backend.h"
#include "frontend-glue/libc/libc.h"
#include "frontend-glue/link/older_objects.h"
#include "frontend-glue/link/runtimes.h"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"

namespace ferry {
namespace {

using llvm::opt::ArgList;
using namespace clang::options;

bool usesOwnLibraries(const Link &link, const Invocation &invocation) {
  const LibrarySet &libraries = invocation.libraries;
  if (libraries.device())
    return llvm::any_of(link.arguments(), [&](const LinkerArgument &argument) {
      return argument.kind != LinkerArgument::LibraryFolder && libraries.isOwnFile(argument.value);
    });
  const ArgList &options = invocation.line.options();
  auto isOurs = [&](const std::string &library) {
    return llvm::sys::fs::exists(libraries.ownFile("lib/lib" + library + ".a"));
  };
  bool omitsDefaults = options.hasArg(OPT_nostdlib, OPT_r) ||
                       (options.hasArg(OPT_nodefaultlibs) && options.hasArg(OPT_nostartfiles));
  return !omitsDefaults || llvm::any_of(options.getAllArgValues(OPT_l), isOurs);
}

llvm::Error checkLibraries(const Link &link, const Invocation &invocation) {
  const LibrarySet &libraries = invocation.libraries;
  if (libraries.isBeingBuilt() || !usesOwnLibraries(link, invocation))
    return llvm::Error::success();
  if (!libraries.whyUnfit().empty())
    return failure(libraries.whyUnfit());
  // A device's CPU is taken from its start files.
  if (!libraries.device())
    warnOfOlderObjects(invocation);
  return libraries.require(libcOf(libraries).essentialLibraries(libraries));
}

std::vector<std::string> defaultLinkerFlags(const Invocation &invocation) {
  if (invocation.line.options().hasArg(OPT_r))
    return {};
  std::vector<std::string> flags = backendOf(invocation.row()).linkerFlags();
  // GNU ld lets a version script name symbols that are long gone, and many scripts do.
  flags.emplace_back("--undefined-version");
  return flags;
}

} // namespace

llvm::Error completeLink(Link &link, const Invocation &invocation) {
  if (llvm::Error error = invocation.libraries.checkKindOfLibc())
    return error;
  if (llvm::Error error = libcOf(invocation.libraries).completeLink(link, invocation))
    return error;
  if (llvm::Error error = checkLibraries(link, invocation))
    return error;
  if (llvm::Error error = checkRuntimes(link, invocation))
    return error;
  link.prepend(defaultLinkerFlags(invocation));
  return llvm::Error::success();
}

} // namespace ferry
