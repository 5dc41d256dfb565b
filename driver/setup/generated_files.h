#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace ferry {

struct GeneratedFile {
  enum Kind { Text, Script, Link };

  std::string name; ///< Relative to the folder.
  Kind kind;
  std::string contents; ///< For a link, where it points.
};

/// Brings the files in `folder` up to date, and keeps a record there of what it wrote. If a file in
/// the way is not one that it wrote, or has been edited since, it fails before changing anything.
llvm::Error writeGeneratedFiles(llvm::StringRef folder, llvm::ArrayRef<GeneratedFile> files);

} // namespace ferry
