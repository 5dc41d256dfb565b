#pragma once

#include "frontend-glue/plan/planner.h"

namespace ferry {

/// The jobs that compile each source for each GPU, link for each GPU, and bundle.
llvm::Expected<Jobs> jobsForGpus(Planner &planner);

} // namespace ferry
