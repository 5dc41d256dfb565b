#include "sysroots/locate/device.h"

#include "sysroots/locate/links.h"
#include "sysroots/locate/search.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <filesystem>

namespace ferry {

std::vector<std::string> Device::namesIn(const std::string &folder) const {
  std::vector<std::string> names;
  std::error_code error;
  llvm::sys::fs::directory_iterator entry(resolveInSysroot(root, root + folder), error);
  for (; !error && entry != llvm::sys::fs::directory_iterator(); entry.increment(error))
    names.push_back(llvm::sys::path::filename(entry->path()).str());
  llvm::sort(names);
  return names;
}

std::vector<std::string> Device::triplesIn(const std::string &folder) const {
  std::vector<std::string> names = namesIn(folder);
  std::erase_if(
      names, [&](const std::string &name) { return llvm::Triple(name).getArch() != architecture; });
  return names;
}

std::vector<std::string> Device::libraryFolders() const {
  std::vector<std::string> folders;
  for (const char *parent : {"/lib/", "/usr/lib/"})
    for (const std::string &triple : triplesIn(parent))
      folders.push_back((llvm::Twine(root) + parent + triple).str());
  for (const char *folder : {"/lib64", "/usr/lib64", "/lib32", "/usr/lib32", "/lib", "/usr/lib"})
    folders.push_back(root + folder);
  return folders;
}

std::string Device::find(const std::string &file) const {
  return LibrarySearch{libraryFolders(), root}.findFile(file);
}

std::optional<std::string> Device::findAbsoluteLink() const {
  std::error_code ignored;
  for (const std::string &folder : libraryFolders())
    for (const std::filesystem::path &file : std::filesystem::directory_iterator(folder, ignored))
      if (file.extension() == ".so" && std::filesystem::read_symlink(file, ignored).is_absolute())
        return file.string();
  return std::nullopt;
}

std::optional<std::string> Device::gccTriple() const {
  // Debian keeps an empty folder for GCC even where only libgcc_s.so.1 is installed.
  for (std::string parent : {"/usr/lib/gcc/", "/usr/lib64/gcc/", "/lib/gcc/"})
    for (const std::string &triple : triplesIn(parent))
      for (const std::string &version : namesIn(parent + triple))
        if (llvm::is_contained(namesIn((llvm::Twine(parent) + triple + "/" + version).str()),
                               "crtbegin.o"))
          return triple;
  return std::nullopt;
}

bool Device::hasLibstdcxx() const {
  auto isGccVersion = [](llvm::StringRef name) { return llvm::isDigit(name.front()); };
  return gccTriple() && llvm::any_of(namesIn("/usr/include/c++"), isGccVersion);
}

} // namespace ferry
