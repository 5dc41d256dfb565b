#pragma once

#include "backends/support/argv.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace ferry {

struct Call;
struct Tool;

struct Command {
  /// As in `ferry NAME`, or as the end of a link's name, `TRIPLE-NAME`.
  llvm::StringRef name;
  /// Returns the exit status.
  llvm::Expected<int> (*run)(const Call &);
  /// For `--help`, which leaves out a command that has no summary.
  llvm::StringRef usage;
  llvm::StringRef summary;
  /// Set if it stands in for one of GNU's programs.
  const Tool *tool = nullptr;
};

/// A command, and what it was given.
struct Call {
  const Command *command;
  /// From a program name such as `mipsel-linux-musl-cc`; otherwise empty.
  llvm::StringRef tripleInName;
  /// What follows the program's name and the command's.
  Argv arguments;
};

llvm::ArrayRef<Command> allCommands();

/// With no command named, the call is the C compiler's.
Call identifyCall(Argv argv);

llvm::Expected<int> compileC(const Call &call);
llvm::Expected<int> compileCxx(const Call &call);
llvm::Expected<int> runProgram(const Call &call);
llvm::Expected<int> listTargets(const Call &call);
llvm::Expected<int> inspectFile(const Call &call);
llvm::Expected<int> printHelp(const Call &call);
llvm::Expected<int> printManPage(const Call &call);
llvm::Expected<int> printCompletions(const Call &call);
llvm::Expected<int> setUp(const Call &call);
llvm::Expected<int> assemble(const Call &call);
llvm::Expected<int> preprocess(const Call &call);
llvm::Expected<int> linkDirectly(const Call &call);

} // namespace ferry
