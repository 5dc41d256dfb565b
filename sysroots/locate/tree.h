#pragma once

#include "llvm/ADT/ArrayRef.h"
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
  /// Whether `path` is the sysroot of one of the targets.
  bool isOwnSysroot(llvm::StringRef path) const;

private:
  std::string executablePath;
  std::string rootPath;
};

} // namespace ferry
