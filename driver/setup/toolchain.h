#pragma once

#include "driver/setup/generated_files.h"
#include "frontend-glue/flags/invocation.h"

namespace ferry {

/// What `ferry setup` was asked for.
struct Toolchain {
  /// As the user spelled it, since it starts the name of each tool.
  std::string triple;
  /// An absolute path.
  std::string folder;
  /// For every call of the compiler.
  std::vector<std::string> flags;
  /// What the triple and the flags come to.
  const Invocation &invocation;
};

/// The tools in bin/, and a file that names them for each kind of build system.
std::vector<GeneratedFile> toolchainFiles(const Toolchain &toolchain);

/// `text` as one word of a POSIX shell.
std::string shellWord(llvm::StringRef text);

} // namespace ferry
