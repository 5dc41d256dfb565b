#pragma once

#include "frontend-glue/plan/planner.h"

namespace ferry {

struct Plan {
  Jobs jobs;
  /// `-v`: each job is printed as it starts.
  bool isVerbose = false;
  /// `-###`: jobs are printed and not run. None of them is a planner then.
  bool isDryRun = false;
};

llvm::Expected<Plan> makePlan(Planner &planner);

} // namespace ferry
