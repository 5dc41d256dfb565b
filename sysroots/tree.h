#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace ferry {

/// Where the files that come with ferry are. docs/architecture.md shows the layout.
class Tree {
public:
  /// `executable` is the real path of bin/ferry.
  explicit Tree(std::string executable);
  /// The tree around the running executable, whatever link it was started through.
  static Tree ofThisProcess();

  const std::string &executable() const { return executablePath; }
  /// lib/ferry.
  const std::string &root() const { return rootPath; }
  /// Holds a link to ferry under the name of each binary tool.
  std::string toolFolder() const;
  std::string sysroot(llvm::StringRef triple) const;
  /// Clang's own headers and the target's compiler-rt.
  std::string resourceFolder(llvm::StringRef triple) const;

  bool isInstalled(llvm::StringRef triple) const;
  /// Fails unless the target is installed, with headers that can be reached.
  llvm::Error checkHeaders(llvm::StringRef triple, llvm::StringRef libc) const;
  /// Fails if a file that every link needs is gone.
  llvm::Error checkLibraries(llvm::StringRef triple, llvm::StringRef llvmTriple,
                             llvm::StringRef libc) const;

private:
  std::string executablePath;
  std::string rootPath;
};

} // namespace ferry
