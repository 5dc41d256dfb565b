#pragma once

#include "backends/binutils/tools.h"
#include "llvm/Support/raw_ostream.h"

#include <string>
#include <vector>

namespace ferry {

/// One run of the compiler, the assembler, the linker or the bundler of GPU code.
struct Job {
  enum class Tool { Compiler, Assembler, Linker, Bundler };

  Tool tool;
  /// A command that does the same when typed, though ferry never starts it as a program.
  std::vector<std::string> command;
  /// The user's file that this job works on; empty for a link.
  std::string source;
  std::vector<std::string> outputs;
  /// Tells the user which job failed, where several do the same for different GPUs.
  std::string gpu;
};

/// Runs the job in this process and returns its exit status. A fatal error ends the process.
int runJob(const Job &job);

/// Prints the command, quoted for a shell, on a line of its own.
void printJob(const Job &job, llvm::raw_ostream &out);

/// `ferry -cc1 ...` and `ferry -cc1as ...`.
int runCompiler(Argv argv);
int runAssembler(Argv argv);

} // namespace ferry
