#include "sysroots/tree.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr StringRef noLibc = "none";

llvm::Error requireFiles(llvm::ArrayRef<std::string> paths) {
  for (const std::string &path : paths)
    if (!llvm::sys::fs::exists(path))
      return llvm::createStringError("this ferry installation is damaged: '" + path +
                                     "' is missing; install ferry again");
  return llvm::Error::success();
}

} // namespace

Tree::Tree(std::string executable) : executablePath(std::move(executable)) {
  StringRef prefix = llvm::sys::path::parent_path(llvm::sys::path::parent_path(executablePath));
  rootPath = (prefix.rtrim('/') + "/lib/ferry").str();
}

Tree Tree::ofThisProcess() {
  return Tree(llvm::sys::fs::getMainExecutable("ferry", nullptr));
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

llvm::Error Tree::checkHeaders(StringRef triple, StringRef libc) const {
  if (!isInstalled(triple)) {
    if (llvm::Error error = requireFiles({rootPath}))
      return error;
    return llvm::createStringError("target " + triple + " is not installed: '" + sysroot(triple) +
                                   "' does not exist; 'ferry targets' lists those that are");
  }
  std::vector<std::string> headers{resourceFolder(triple) + "/include/stddef.h"};
  if (libc != noLibc)
    headers.push_back(sysroot(triple) + "/include/stdio.h");
  return requireFiles(headers);
}

llvm::Error Tree::checkLibraries(StringRef triple, StringRef llvmTriple, StringRef libc) const {
  if (libc == noLibc)
    return llvm::Error::success();
  return requireFiles(
      {sysroot(triple) + "/lib/libc.a", sysroot(triple) + "/lib/crt1.o",
       resourceFolder(triple) + "/lib/" + llvmTriple.str() + "/libclang_rt.builtins.a"});
}

} // namespace ferry
