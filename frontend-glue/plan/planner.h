#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/link/link.h"
#include "frontend-glue/plan/job.h"

namespace ferry {

/// Makes the jobs of one invocation, and owns the temporary files between them. It must outlive the
/// jobs, of which some call it again.
class Planner {
public:
  explicit Planner(const Invocation &invocation);
  Planner(const Planner &) = delete;
  Planner &operator=(const Planner &) = delete;
  ~Planner();

  const Invocation &invocation() const { return call; }
  const Words &temporaries() const { return temporaryFiles; }
  JobTarget target(llvm::StringRef gpu = "") const;

  using LinkEdit = llvm::function_ref<llvm::Error(Link &)>;
  /// What Clang's driver makes of `arguments`. A link goes through `complete`, if that is given.
  llvm::Expected<Jobs> jobsFor(llvm::ArrayRef<std::string> arguments, const JobTarget &target,
                               LinkEdit complete = {});

  /// An empty object file whose name starts with `stem`.
  llvm::Expected<std::string> makeTemporary(const llvm::Twine &stem);

private:
  llvm::Error rebuildLink(Job &job, LinkEdit complete) const;

  const Invocation &call;
  Words temporaryFiles;
  bool hasAskedClang = false;
};

} // namespace ferry
