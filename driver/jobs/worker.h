#pragma once

#include "driver/jobs/task.h"

#include <sys/types.h>

namespace ferry {

/// A task that runs in a forked copy of this process, with what it prints held back. LLVM's options
/// and error handlers are process-wide, which rules out threads.
class Worker {
public:
  static llvm::Expected<Worker> start(const Task &task, const TaskSettings &settings);

  /// The result, if the process has ended. It is given only once.
  std::optional<TaskResult> poll();
  /// Ends the process, which removes its unfinished output, and waits for it.
  void stop();

private:
  Worker() = default;
  TaskResult collect(int waitStatus);

  std::string source;
  pid_t process = -1;
  int output = -1;
  int diagnostics = -1;
};

} // namespace ferry
