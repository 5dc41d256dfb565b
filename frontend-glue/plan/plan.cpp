#include "frontend-glue/plan/plan.h"

#include "backends/amdgpu/gpu.h"
#include "frontend-glue/link/completion.h"
#include "frontend-glue/offload/jobs.h"
#include "frontend-glue/plan/clang_arguments.h"
#include "frontend-glue/plan/outputs.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringSet.h"

namespace ferry {
namespace {

using namespace clang::options;

/// An intermediate file needs no temporary name of its own to be written under.
void writeTemporariesInPlace(Jobs &jobs, const Words &temporaries) {
  llvm::StringSet<> known(llvm::from_range, temporaries);
  for (Job &job : jobs)
    if (job.tool == Job::Tool::Compiler && !job.outputs.empty() &&
        known.contains(job.outputs.front()))
      job.command.insert(job.command.begin() + 2, "-fno-temp-file");
}

/// Where one command line for Clang's driver covers all that the user asks for.
llvm::Expected<Jobs> jobsInOnePiece(Planner &planner) {
  const Invocation &invocation = planner.invocation();
  auto complete = [&](Link &link) {
    if (llvm::Error error = protectInputs(invocation.line, link))
      return error;
    return completeLink(link, invocation);
  };
  llvm::Expected<Jobs> jobs =
      planner.jobsFor(clangArguments(invocation), planner.target(), complete);
  if (jobs)
    writeTemporariesInPlace(*jobs, planner.temporaries());
  return jobs;
}

/// With the jobs of each planner in its place, as far as that is possible while nothing runs.
llvm::Error appendExpanded(Jobs &all, Jobs jobs) {
  for (Job &job : jobs) {
    if (job.tool != Job::Tool::Planner) {
      all.push_back(std::move(job));
      continue;
    }
    llvm::Expected<Jobs> added = job.plan();
    if (llvm::Error error = added ? appendExpanded(all, std::move(*added)) : added.takeError())
      return error;
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<Plan> makePlan(Planner &planner) {
  const CommandLine &line = planner.invocation().line;
  const llvm::opt::ArgList &options = line.options();
  // Clang's driver removes the file of -MJ as it lists the jobs.
  if (llvm::Error error = protectInputs(line))
    return error;

  Plan plan{.isVerbose = options.hasArg(OPT_v), .isDryRun = options.hasArg(OPT__HASH_HASH_HASH)};
  bool isOffloaded = gpu::isGpu(planner.invocation().row()) && options.hasArg(OPT_INPUT);
  if (llvm::Error error = (isOffloaded ? jobsForGpus : jobsInOnePiece)(planner).moveInto(plan.jobs))
    return error;
  if (llvm::Error error = protectFiles(plan.jobs, line))
    return error;
  if (plan.isDryRun || options.hasArg(OPT_fdriver_only))
    if (llvm::Error error = appendExpanded(plan.jobs, std::exchange(plan.jobs, {})))
      return error;
  if (options.hasArg(OPT_fdriver_only))
    plan.jobs.clear();
  return plan;
}

} // namespace ferry
