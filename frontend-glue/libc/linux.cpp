#include "frontend-glue/libc/linux.h"

#include "frontend-glue/link/static_rule.h"
#include "clang/Options/Options.h"

namespace ferry {
namespace {

using llvm::StringRef;

/// Clang does not know the loader's name on several rows.
void nameLoader(Link &link, const Invocation &invocation) {
  StringRef prefix = invocation.line.options().getLastArgValue(clang::options::OPT__dyld_prefix_EQ);
  link.setLoader(prefix.str() + invocation.libraries.libc().loader);
}

/// Clang gives the bare name of a start file that is behind an absolute link or in a folder that we
/// added.
void findStartFiles(Link &link, const CommandLine &line) {
  link.changeFiles([&, search = link.search()](StringRef name) {
    bool isBare = name.ltrim("Sgr").starts_with("crt") && name.ends_with(".o") &&
                  !name.contains('/') && !llvm::is_contained(line.arguments(), name);
    std::string path = isBare ? search.findFile(name.str()) : "";
    return path.empty() ? name.str() : path;
  });
}

} // namespace

llvm::Error LinuxLibc::completeLink(Link &link, const Invocation &invocation) const {
  if (isStaticByDefault())
    makeStaticUnlessAsked(link, invocation);
  if (link.hasLibrary("c"))
    if (llvm::Error error = invocation.libraries.requireLibc(link.isStatic()))
      return error;
  nameLoader(link, invocation);
  keepStaticLinkStatic(link);
  if (llvm::Error error = addRuntimes(link, invocation))
    return error;
  findStartFiles(link, invocation.line);
  return llvm::Error::success();
}

} // namespace ferry
