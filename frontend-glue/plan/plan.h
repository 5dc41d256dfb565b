#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/plan/job.h"

namespace ferry {

/// Jobs that run one after another in one process, such as preprocessing and assembling a file.
using Task = std::vector<Job>;
/// Tasks that may run at the same time, in the order of the command line.
using Stage = std::vector<Task>;

/// Files that are removed when this object goes.
class Temporaries {
public:
  Temporaries() = default;
  Temporaries(Temporaries &&) = default;
  ~Temporaries();

  std::vector<std::string> paths;
};

struct Plan {
  /// Each starts once all of the stage before has succeeded.
  std::vector<Stage> stages;
  Temporaries temporaries;
  /// `-v`: each job is printed as it starts.
  bool isVerbose = false;
  /// `-###`: jobs are printed and not run.
  bool isDryRun = false;
};

llvm::Expected<Plan> makePlan(const Invocation &invocation);

} // namespace ferry
