#pragma once

#include "frontend-glue/plan/job.h"

#include <optional>

namespace ferry {

/// Jobs that run one after another in one process, such as preprocessing and assembling a file.
using Task = Jobs;

struct TaskSettings {
  bool isVerbose;
  /// Planners may add to them.
  const Words &temporaries;
};

/// Of a task in another process.
struct TaskResult {
  int status;
  std::string output;
  std::string diagnostics;
};

/// Runs a task in this process and returns its exit status. A job that fails, crashes or is
/// interrupted leaves no output. Interrupts are held before and after, and allowed meanwhile.
int runTask(const Task &task, const TaskSettings &settings);

/// Has these files removed if a job ends the process.
void removeOnSuddenExit(llvm::ArrayRef<std::string> paths);

} // namespace ferry
