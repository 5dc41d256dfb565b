#pragma once

#include "backends/support/argv.h"
#include "backends/target/target.h"
#include "llvm/Support/raw_ostream.h"

#include <functional>

namespace ferry {

/// What a job makes code for. LLVM keeps part of that for the whole process, such as how a NaN is
/// encoded, so jobs share a process only if all of it is the same.
struct JobTarget {
  const Target *row = nullptr;
  /// As in Machine.
  Words abi;
  std::string gpu;

  bool operator==(const JobTarget &) const = default;
};

struct Job;
/// In an order that they could run in. The files that each reads and writes say which must wait.
using Jobs = std::vector<Job>;

/// One run of the compiler, the assembler, the linker or the bundler of GPU code; or a job that
/// adds jobs.
struct Job {
  enum class Tool { Compiler, Assembler, Linker, Bundler, Planner };

  Tool tool;
  JobTarget target;
  /// A command that does the same when typed, though ferry never starts it as a program.
  Words command;
  /// The user's file that this job works on; empty for a link.
  std::string source;
  /// Without headers and the other files that only the tool will learn of.
  Words inputs;
  Words outputs;
  /// Shown after a failure, where the tool's own messages do not tell this job from others.
  std::string failureNote;
  /// A planner's work, once its inputs exist: the jobs that take its place and write its outputs.
  std::function<llvm::Expected<Jobs>()> plan;
};

/// Prints the command, quoted for a shell, on a line of its own.
void printJob(const Job &job, llvm::raw_ostream &out);

} // namespace ferry
