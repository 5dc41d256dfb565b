#include "frontend-glue/linkage.h"

#include "backends/backend.h"
#include "backends/error.h"
#include "frontend-glue/clang_arguments.h"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;
using llvm::opt::ArgList;
using namespace clang::options;

bool isSharedLibraryName(StringRef path) {
  StringRef name = llvm::sys::path::filename(path);
  return name.rtrim("0123456789.").ends_with(".so");
}

/// Whether the linker would find `-lLIBRARY` as a shared library in one of the user's folders.
bool isSharedIn(llvm::ArrayRef<std::string> folders, StringRef library) {
  if (library.consume_front(":"))
    return isSharedLibraryName(library);
  for (const std::string &folder : folders) {
    if (llvm::sys::fs::exists(folder + "/lib" + library + ".so"))
      return true;
    if (llvm::sys::fs::exists(folder + "/lib" + library + ".a"))
      return false;
  }
  return false;
}

bool linksSharedLibrary(const ArgList &options) {
  std::vector<std::string> folders = options.getAllArgValues(OPT_L);
  return llvm::any_of(options.getAllArgValues(OPT_INPUT), isSharedLibraryName) ||
         llvm::any_of(options.getAllArgValues(OPT_l),
                      [&](const std::string &library) { return isSharedIn(folders, library); });
}

bool usesTargetLibraries(const Invocation &invocation) {
  const ArgList &options = invocation.line.options();
  bool omitsDefaults = options.hasArg(OPT_nostdlib, OPT_r) ||
                       (options.hasArg(OPT_nodefaultlibs) && options.hasArg(OPT_nostartfiles));
  std::string ownFolder = invocation.tree.sysroot(invocation.row().triple) + "/lib";
  auto isOurs = [&](const std::string &library) {
    return llvm::sys::fs::exists(ownFolder + "/lib" + library + ".a");
  };
  return !omitsDefaults || llvm::any_of(options.getAllArgValues(OPT_l), isOurs);
}

llvm::Error checkLibraries(const Invocation &invocation) {
  if (!usesInstalledTarget(invocation.line) || !usesTargetLibraries(invocation))
    return llvm::Error::success();
  if (!invocation.target.whyNoLibraries.empty())
    return failure(invocation.target.whyNoLibraries);
  const Target &row = invocation.row();
  return invocation.tree.checkLibraries(row.triple, row.llvmTriple, row.libc);
}

/// Clang does not know the loader's name on several rows. Its guess precedes the output's name,
/// and so any choice of the user's.
void nameLoader(std::vector<std::string> &command, const Invocation &invocation) {
  auto output = llvm::find(command, "-o");
  auto flag = std::find(command.begin(), output, "-dynamic-linker");
  StringRef prefix = invocation.line.options().getLastArgValue(OPT__dyld_prefix_EQ);
  if (flag != output)
    flag[1] = (prefix + invocation.row().loader).str();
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

bool needsStaticFlag(const Invocation &invocation) {
  const ArgList &options = invocation.line.options();
  bool choosesLinkage = options.hasArg(OPT_shared, OPT_static, OPT_static_pie, OPT_r) ||
                        options.hasFlag(OPT_pie, OPT_no_pie, false);
  return !choosesLinkage && !options.hasArg(OPT_c) && !linksSharedLibrary(options);
}

llvm::Error completeLink(Job &link, const Invocation &invocation) {
  if (llvm::Error error = checkLibraries(invocation))
    return error;
  link.command.front() = invocation.tree.toolFolder() + "/ld";
  nameLoader(link.command, invocation);
  std::vector<std::string> defaults = defaultLinkerFlags(invocation);
  link.command.insert(link.command.begin() + 1, defaults.begin(), defaults.end());
  return llvm::Error::success();
}

} // namespace ferry
