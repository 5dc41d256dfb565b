#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/plan/job.h"

namespace ferry {

/// What Clang's driver makes of a command line.
struct ClangJobs {
  /// In an order that they can run in. There are none if the driver answered a query by itself.
  std::vector<Job> jobs;
  /// Empty files that the driver has created, and that the caller must remove.
  std::vector<std::string> temporaries;
  /// The driver has then said why.
  bool failed = false;
};

/// Runs Clang's driver as far as its list of jobs, out of sight of the host's toolchains.
ClangJobs askClangDriver(const Invocation &invocation);

/// The same for one of several command lines that ferry makes of the user's. Only the first of them
/// reports what is wrong with the user's flags.
ClangJobs askClangDriver(const Invocation &invocation, llvm::ArrayRef<std::string> arguments,
                         bool isFirst);

} // namespace ferry
