#include "sysroots/locate/tree.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <sys/auxv.h>

namespace ferry {
namespace {

using llvm::StringRef;

llvm::Error damaged(StringRef missing) {
  return llvm::createStringError("this ferry installation is damaged: '" + missing +
                                 "' is missing; install ferry again");
}

} // namespace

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

std::string Tree::sysroot(StringRef triple) const {
  return rootPath + "/" + triple.str();
}

std::string Tree::resourceFolder(StringRef triple) const {
  return sysroot(triple) + "/clang";
}

bool Tree::isInstalled(StringRef triple) const {
  return llvm::sys::fs::is_directory(sysroot(triple));
}

bool Tree::isOwnSysroot(StringRef path) const {
  return llvm::sys::fs::equivalent(path + "/..", rootPath);
}

llvm::Error Tree::require(StringRef triple, llvm::ArrayRef<std::string> files) const {
  if (!isInstalled(triple)) {
    if (!llvm::sys::fs::exists(rootPath))
      return damaged(rootPath);
    return llvm::createStringError("target " + triple + " is not installed: '" + sysroot(triple) +
                                   "' does not exist; 'ferry targets' lists those that are");
  }
  for (const std::string &file : files)
    if (std::string path = sysroot(triple) + "/" + file; !llvm::sys::fs::exists(path))
      return damaged(path);
  return llvm::Error::success();
}

} // namespace ferry
