#pragma once

#include "backends/target/target.h"

#include <string>
#include <vector>

namespace ferry {

/// The root file system of a device, named with `--sysroot`.
class UserSysroot {
public:
  UserSysroot(llvm::StringRef root, const Target &row) : root(root), row(&row) {}

  const std::string &path() const { return root; }
  /// Where the system keeps libraries, in a multiarch layout or a flat one.
  std::vector<std::string> libraryFolders() const;
  bool hasLibrary(llvm::StringRef file) const;

  bool hasGcc() const { return !gccTriple().empty(); }
  bool hasLibstdcxx() const;
  /// Makes Clang find that GCC, whichever vendor its triple names.
  std::string gccFlag() const { return "--gcc-triple=" + gccTriple(); }

private:
  std::string gccTriple() const;

  std::string root;
  const Target *row;
};

} // namespace ferry
