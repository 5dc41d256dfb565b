#pragma once

#include "backends/binutils/gnu.h"

namespace llvm {
struct ToolContext;
}

namespace ferry {

/// A program of a GNU toolchain that ferry stands in for.
struct Tool {
  enum Role { CCompiler, CxxCompiler, Preprocessor, Assembler, Linker, Binary };
  using Main = int(int argc, char **argv, const llvm::ToolContext &);

  /// What each kind of build system calls the tool, if it knows it.
  struct Names {
    llvm::StringRef variable;
    llvm::StringRef cmake; ///< Without `CMAKE_`, and parted by spaces.
    llvm::StringRef meson;
  };

  llvm::StringRef name;
  Role role;
  /// Empty for a second name of a tool, which `--help` leaves out.
  llvm::StringRef summary;
  Names names;
  /// For a binary tool: LLVM's, and what goes before it to add what only GNU's does.
  Main *llvmMain = nullptr;
  ToolExtension *extension = nullptr;

  bool isCompiler() const { return role == CCompiler || role == CxxCompiler; }
};

/// In the order in which `ferry setup` names them.
llvm::ArrayRef<Tool> allTools();

/// Runs it in this process, which can run only one. It returns an exit status, or ends the process
/// with one. `triple` is from the program's name, and may be empty.
llvm::Expected<int> runBinaryTool(const Tool &tool, Argv given, llvm::StringRef triple);

} // namespace ferry
