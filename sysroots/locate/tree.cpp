#include "sysroots/locate/tree.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <sys/auxv.h>

namespace ferry {

using llvm::StringRef;

Tree::Tree(std::string executable) : executablePath(std::move(executable)) {
  StringRef prefix = llvm::sys::path::parent_path(llvm::sys::path::parent_path(executablePath));
  rootPath = (prefix.rtrim('/') + "/lib/ferry").str();
}

Tree Tree::ofThisProcess() {
  // Where /proc is not mounted, LLVM goes by the name that the program was started under.
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  const auto *name = reinterpret_cast<const char *>(getauxval(AT_EXECFN));
  return Tree(llvm::sys::fs::getMainExecutable(name, nullptr));
}

std::string Tree::toolFolder() const {
  return rootPath + "/bin";
}

bool Tree::isOwnSysroot(StringRef path) const {
  return llvm::sys::fs::equivalent(path + "/..", rootPath);
}

} // namespace ferry
