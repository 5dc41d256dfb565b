#include "sysroots/locate/search.h"

#include "sysroots/locate/links.h"
#include "llvm/Support/FileSystem.h"

namespace ferry {

std::string LibrarySearch::findFile(llvm::ArrayRef<std::string> names) const {
  for (llvm::StringRef folder : folders)
    for (llvm::StringRef name : names)
      if (std::string path = (folder + "/" + name).str();
          llvm::sys::fs::exists(resolveInSysroot(sysroot, path)))
        return path;
  return "";
}

std::string LibrarySearch::findLibrary(llvm::StringRef name, bool onlyArchives) const {
  if (name.consume_front(":"))
    return findFile(name.str());
  std::string stem = "lib" + name.str();
  return onlyArchives ? findFile(stem + ".a") : findFile({stem + ".so", stem + ".a"});
}

} // namespace ferry
