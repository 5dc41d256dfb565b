#pragma once

#include "backends/binutils/tools.h"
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
  Words flags;
  /// What the triple and the flags come to.
  const Invocation &invocation;

  const LibrarySet &libraries() const { return invocation.libraries; }
  std::string nameOf(const Tool &tool) const { return triple + "-" + tool.name.str(); }
  std::string pathOf(const Tool &tool) const { return folder + "/bin/" + nameOf(tool); }
  llvm::StringRef cpu() const { return invocation.row().triple.split('-').first; }
  /// The command that runs a program.
  Words emulator() const;
};

using GeneratedFiles = std::vector<GeneratedFile>;

constexpr llvm::StringRef generatedNotice = "# Written by 'ferry setup'.\n";

GeneratedFiles filesForCmake(const Toolchain &toolchain);
GeneratedFiles filesForMeson(const Toolchain &toolchain);
/// The tools in bin/, and the variables by which make and configure scripts find them.
GeneratedFiles filesForShell(const Toolchain &toolchain);

/// `text` as one word of a POSIX shell.
std::string shellWord(llvm::StringRef text);
std::string replaceAll(llvm::StringRef text, char letter, llvm::StringRef replacement);

} // namespace ferry
