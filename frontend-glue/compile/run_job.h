#pragma once

#include "frontend-glue/plan/job.h"

namespace ferry {

/// Runs any job but a planner in this process, and returns its exit status. A fatal error ends the
/// process. It fails if the process has run a job for another target.
int runJob(const Job &job);

/// `ferry -cc1 ...` and `ferry -cc1as ...`.
int runCompiler(Argv argv);
int runAssembler(Argv argv);

} // namespace ferry
