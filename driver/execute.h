#pragma once

#include "frontend-glue/plan/plan.h"

namespace ferry {

struct ExecutionSettings {
  /// For reports of a crash.
  llvm::StringRef triple;
  /// From `-j N`.
  std::optional<unsigned> jobLimit;
};

/// Carries out the plan and returns the exit status. Interrupts must be held.
llvm::Expected<int> execute(const Plan &plan, const ExecutionSettings &settings);

} // namespace ferry
