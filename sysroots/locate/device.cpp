#include "sysroots/locate/device.h"

#include "sysroots/locate/links.h"
#include "frontend-glue/link/link.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Triple.h"

namespace ferry {
namespace {

using llvm::StringRef;

std::vector<std::string> namesIn(StringRef sysroot, const std::string &folder) {
  std::vector<std::string> names;
  std::error_code error;
  llvm::sys::fs::directory_iterator entry(resolveInSysroot(sysroot, sysroot.str() + folder), error);
  for (; !error && entry != llvm::sys::fs::directory_iterator(); entry.increment(error))
    names.push_back(llvm::sys::path::filename(entry->path()).str());
  llvm::sort(names);
  return names;
}

/// The entries of `folder` that are named by a triple of the row's architecture.
std::vector<std::string> triplesIn(StringRef sysroot, const std::string &folder,
                                   const Target &row) {
  std::vector<std::string> names = namesIn(sysroot, folder);
  std::erase_if(names, [&](const std::string &name) {
    return llvm::Triple(name).getArch() != llvm::Triple(row.llvmTriple).getArch();
  });
  return names;
}

} // namespace

std::vector<std::string> UserSysroot::libraryFolders() const {
  std::vector<std::string> folders;
  for (const char *parent : {"/lib/", "/usr/lib/"})
    for (const std::string &triple : triplesIn(root, parent, *row))
      folders.push_back((llvm::Twine(root) + parent + triple).str());
  for (const char *folder : {"/lib64", "/usr/lib64", "/lib32", "/usr/lib32", "/lib", "/usr/lib"})
    folders.push_back(root + folder);
  return folders;
}

bool UserSysroot::hasLibrary(StringRef file) const {
  return !findLibrary(":" + file.str(), libraryFolders(), root).empty();
}

std::string UserSysroot::gccTriple() const {
  // Debian keeps an empty folder for GCC even where only libgcc_s.so.1 is installed.
  for (std::string parent : {"/usr/lib/gcc/", "/usr/lib64/gcc/", "/lib/gcc/"})
    for (const std::string &triple : triplesIn(root, parent, *row))
      for (const std::string &version : namesIn(root, parent + triple))
        if (llvm::is_contained(namesIn(root, (llvm::Twine(parent) + triple + "/" + version).str()),
                               "crtbegin.o"))
          return triple;
  return "";
}

bool UserSysroot::hasLibstdcxx() const {
  auto isGccVersion = [](StringRef name) { return llvm::isDigit(name.front()); };
  return hasGcc() && llvm::any_of(namesIn(root, "/usr/include/c++"), isGccVersion);
}

} // namespace ferry
