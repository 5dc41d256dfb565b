#pragma once

#include "frontend-glue/plan/plan.h"

namespace ferry {

/// Adds up to three stages to the plan: compiling each source for each GPU, linking for each GPU,
/// and bundling.
llvm::Error planForGpus(const Invocation &invocation, Plan &plan);

} // namespace ferry
