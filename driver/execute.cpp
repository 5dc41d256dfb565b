#include "driver/execute.h"

#include "driver/jobs/scheduler.h"
#include "driver/jobs/task.h"

namespace ferry {
namespace {

void printJobs(const Plan &plan) {
  for (const Stage &stage : plan.stages)
    for (const Task &task : stage)
      for (const Job &job : task)
        printJob(job, llvm::errs());
}

llvm::Expected<int> runStage(const Stage &stage, const Plan &plan,
                             const ExecutionSettings &settings) {
  TaskSettings taskSettings{.triple = settings.triple,
                            .isVerbose = plan.isVerbose,
                            .temporaries = plan.temporaries.paths};
  if (stage.size() > 1)
    return runInParallel(stage, taskSettings, settings.jobLimit);
  // A lone task stays in this process, which saves a fork and the page faults that follow it.
  removeOnSuddenExit(plan.temporaries.paths);
  return runTask(stage.front(), taskSettings);
}

} // namespace

llvm::Expected<int> execute(const Plan &plan, const ExecutionSettings &settings) {
  if (plan.isDryRun) {
    printJobs(plan);
    return 0;
  }
  for (const Stage &stage : plan.stages) {
    llvm::Expected<int> status = runStage(stage, plan, settings);
    if (!status || *status != 0)
      return status;
  }
  return 0;
}

} // namespace ferry
