#include "frontend-glue/link/completion.h"

#include "backends/target/backend.h"
#include "backends/support/error.h"
#include "frontend-glue/libc/libc.h"
#include "frontend-glue/link/older_objects.h"
#include "frontend-glue/link/runtimes.h"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"

namespace ferry {
namespace {

using llvm::StringRef;
using llvm::opt::ArgList;
using namespace clang::options;

bool usesTargetLibraries(const Job &link, const Invocation &invocation) {
  const ArgList &options = invocation.line.options();
  std::string ownFolder = invocation.ownSysroot();
  auto isOurs = [&](const std::string &library) {
    return llvm::sys::fs::exists(ownFolder + "/lib/lib" + library + ".a");
  };
  if (invocation.userSysroot)
    return llvm::any_of(link.command, [&](StringRef word) { return word.starts_with(ownFolder); });
  bool omitsDefaults = options.hasArg(OPT_nostdlib, OPT_r) ||
                       (options.hasArg(OPT_nodefaultlibs) && options.hasArg(OPT_nostartfiles));
  return !omitsDefaults || llvm::any_of(options.getAllArgValues(OPT_l), isOurs);
}

llvm::Error checkLibraries(const Job &link, const Invocation &invocation) {
  if (!usesInstalledTarget(invocation.line) || !usesTargetLibraries(link, invocation))
    return llvm::Error::success();
  if (!invocation.target.whyNoLibraries.empty())
    return failure(invocation.target.whyNoLibraries);
  warnOfOlderObjects(invocation);
  const Target &row = invocation.row();
  return invocation.tree.require(row.triple, libcOf(row).essentialLibraries(row));
}

/// The program would get one libc's loader and the other's library.
llvm::Error checkLibcOfSysroot(const Invocation &invocation) {
  const std::optional<UserSysroot> &sysroot = invocation.userSysroot;
  if (!sysroot || !sysroot->hasLibrary("libc.so"))
    return llvm::Error::success();
  StringRef libc = sysroot->hasLibrary("libc.so.6") ? "glibc" : "musl";
  if (libc == invocation.row().libc)
    return llvm::Error::success();
  return failure("the sysroot '" + sysrootOf(invocation) + "' holds " + libc + ", but " +
                 invocation.row().triple + " uses " + invocation.row().libc +
                 "; 'ferry targets' lists each target's libc");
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

llvm::Error completeLink(Job &link, const Invocation &invocation) {
  if (llvm::Error error = checkLibcOfSysroot(invocation))
    return error;
  if (llvm::Error error = libcOf(invocation.row()).completeLink(link, invocation))
    return error;
  if (llvm::Error error = checkLibraries(link, invocation))
    return error;
  if (llvm::Error error = checkRuntimes(link, invocation))
    return error;
  std::vector<std::string> defaults = defaultLinkerFlags(invocation);
  link.command.insert(link.command.begin() + 1, defaults.begin(), defaults.end());
  return llvm::Error::success();
}

} // namespace ferry
