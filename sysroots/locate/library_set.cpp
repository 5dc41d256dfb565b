#include "sysroots/locate/library_set.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"

namespace ferry {
namespace {

using llvm::StringRef;
using Paths = std::vector<std::string>;

llvm::Error damaged(StringRef missing) {
  return llvm::createStringError("this ferry installation is damaged: '" + missing +
                                 "' is missing; install ferry again");
}

} // namespace

LibrarySet::LibrarySet(Tree tree, LibraryMachine machine, CLibrary libc, LibraryChoice choice)
    : tree(std::move(tree)), ownMachine(std::move(machine)), cLibrary(std::move(libc)),
      choice(std::move(choice)), ownRoot(this->tree.root() + "/" + ownMachine.name) {
  const std::optional<std::string> &named = this->choice.sysroot;
  if (named && !isBeingBuilt() && !this->tree.isOwnSysroot(*named))
    userDevice.emplace(*named, llvm::Triple(ownMachine.llvmTriple).getArch());
}

Paths LibrarySet::roots() const {
  return userDevice ? Paths{userDevice->path(), ownRoot} : Paths{ownRoot};
}

Paths LibrarySet::sysrootLibraryFolders() const {
  return userDevice ? userDevice->libraryFolders() : Paths{sysroot() + "/lib"};
}

Paths LibrarySet::pkgConfigFolders() const {
  Paths folders = sysrootLibraryFolders();
  if (userDevice)
    folders.push_back(sysroot() + "/usr/share");
  for (std::string &folder : folders)
    folder += "/pkgconfig";
  return folders;
}

Paths LibrarySet::gccFlags() const {
  std::optional<std::string> triple = userDevice ? userDevice->gccTriple() : std::nullopt;
  return triple ? Paths{"--gcc-triple=" + *triple} : Paths{};
}

Paths LibrarySet::fallbacks(StringRef folder) const {
  Paths folders = roots();
  folders.erase(folders.begin());
  for (std::string &root : folders)
    root += "/" + folder.str();
  return folders;
}

Paths LibrarySet::libraryFolders() const {
  Paths folders = sysrootLibraryFolders();
  llvm::append_range(folders, fallbacks("lib"));
  return folders;
}

std::string LibrarySet::builtins() const {
  return "clang/lib/" + ownMachine.llvmTriple + "/libclang_rt.builtins.a";
}

std::string LibrarySet::gccFolder() const {
  return "lib/gcc/" + ownMachine.name + "/" FERRY_GCC_VERSION;
}

bool LibrarySet::isInstalled() const {
  return llvm::sys::fs::is_directory(ownRoot);
}

llvm::Error LibrarySet::require(llvm::ArrayRef<std::string> files) const {
  if (isBeingBuilt())
    return llvm::Error::success();
  if (!isInstalled()) {
    if (!llvm::sys::fs::exists(tree.root()))
      return damaged(tree.root());
    return llvm::createStringError("target " + ownMachine.name + " is not installed: '" + ownRoot +
                                   "' does not exist; 'ferry targets' lists those that are");
  }
  for (const std::string &file : files)
    if (!llvm::sys::fs::exists(ownFile(file)))
      return damaged(ownFile(file));
  return llvm::Error::success();
}

llvm::Error LibrarySet::requireLibc(bool isStatic) const {
  if (!lacks("libc.a") || (!isStatic && !lacks("libc.so")))
    return llvm::Error::success();
  return llvm::createStringError("the sysroot '" + sysroot() + "' has no " +
                                 (isStatic ? "libc.a" : "libc.so") + " for " + ownMachine.name +
                                 "; it needs its C library's development files");
}

llvm::Error LibrarySet::checkKindOfLibc() const {
  if (!userDevice || lacks("libc.so"))
    return llvm::Error::success();
  std::string found = lacks("libc.so.6") ? "musl" : "glibc";
  if (found == cLibrary.name)
    return llvm::Error::success();
  return llvm::createStringError("the sysroot '" + sysroot() + "' holds " + found + ", but " +
                                 ownMachine.name + " uses " + cLibrary.name +
                                 "; 'ferry targets' lists each target's libc");
}

StringRef versionOfOwn(StringRef libc) {
  return llvm::StringSwitch<StringRef>(libc)
      .Case("glibc", FERRY_GLIBC_VERSION)
      .Case("musl", FERRY_MUSL_VERSION)
      .Case("picolibc", FERRY_PICOLIBC_VERSION)
      .Default("");
}

} // namespace ferry
