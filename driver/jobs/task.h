#pragma once

#include "frontend-glue/plan/plan.h"

namespace ferry {

struct TaskSettings {
  llvm::StringRef triple;
  bool isVerbose;
  llvm::ArrayRef<std::string> temporaries;
};

/// Runs a task in this process and returns its exit status. A job that fails, crashes or is
/// interrupted leaves no output. Interrupts are held before and after, and allowed meanwhile.
int runTask(const Task &task, const TaskSettings &settings);

/// Has these files removed if a job ends the process.
void removeOnSuddenExit(llvm::ArrayRef<std::string> paths);

} // namespace ferry
