#pragma once

#include "driver/jobs/task.h"

namespace ferry {

/// Runs every job whose inputs can be made, and prints what they print in the jobs' order. The
/// status is that of the first failure. An interrupt stops them all and stays pending. No thread
/// may have been started, and interrupts must be held. `jobLimit` is from `-j N`.
llvm::Expected<int> runJobs(Jobs jobs, const TaskSettings &settings,
                            std::optional<unsigned> jobLimit);

} // namespace ferry
