#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/plan/job.h"

namespace ferry {

/// What Clang's driver makes of a command line.
struct ClangJobs {
  /// They lack their target. There are none if the driver answered a query by itself.
  Jobs jobs;
  /// Empty files that the driver has created, and that the caller must remove.
  std::vector<std::string> temporaries;
  /// The driver has then said why.
  bool failed = false;
};

/// Runs Clang's driver as far as its list of jobs, out of sight of the host's toolchains.
/// ferry may make several command lines of the user's, and only the first reports what is wrong
/// with the user's flags.
ClangJobs askClangDriver(const Invocation &invocation, llvm::ArrayRef<std::string> arguments,
                         bool isFirst);

} // namespace ferry
