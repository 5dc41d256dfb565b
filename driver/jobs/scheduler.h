#pragma once

#include "driver/jobs/task.h"

namespace ferry {

/// Runs each task in a child process and prints what they print, in the stage's order. All of them
/// run even if one fails; the status is that of the first failure. An interrupt stops them all
/// and stays pending. No thread may have been started, and interrupts must be held.
llvm::Expected<int> runInParallel(const Stage &stage, const TaskSettings &settings,
                                  std::optional<unsigned> jobLimit);

} // namespace ferry
