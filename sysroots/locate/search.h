#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace ferry {

/// Where a linker looks for libraries.
struct LibrarySearch {
  std::vector<std::string> folders;
  /// Absolute symbolic links inside it start there.
  std::string sysroot;

  /// The first of the files in the first folder that has one, or nothing.
  std::string findFile(llvm::ArrayRef<std::string> names) const;
  /// The file that the linker takes for `-lNAME`, or nothing.
  std::string findLibrary(llvm::StringRef name, bool onlyArchives = false) const;
};

} // namespace ferry
