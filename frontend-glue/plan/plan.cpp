#include "frontend-glue/plan/plan.h"

#include "backends/amdgpu/gpu.h"
#include "backends/support/error.h"
#include "frontend-glue/plan/clang_driver.h"
#include "frontend-glue/offload/jobs.h"
#include "frontend-glue/link/completion.h"
#include "frontend-glue/plan/outputs.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <cstdlib>

namespace ferry {
namespace {

namespace fs = llvm::sys::fs;
using namespace clang::options;

/// As with GCC, intermediate files go to the working folder on a machine with no place for them.
void ensureTemporaryFolder() {
  llvm::SmallString<64> folder;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, folder);
  if (!fs::can_write(folder))
    setenv("TMPDIR", ".", /*replace=*/1);
}

/// Each input's jobs: the compiler and the assembler take their input last, and follow its maker.
std::vector<Task> chainJobs(std::vector<Job> jobs) {
  std::vector<Task> chains;
  for (Job &job : jobs) {
    bool readsPrevious = !chains.empty() && job.command.back() != "-" &&
                         llvm::is_contained(chains.back().back().outputs, job.command.back());
    if (!readsPrevious)
      chains.emplace_back();
    chains.back().push_back(std::move(job));
  }
  return chains;
}

/// Chains with one output share a task, where they keep their order: `-c a/x.c b/x.c` writes x.o
/// twice.
Stage groupIntoTasks(std::vector<Job> jobs) {
  Stage tasks;
  llvm::StringMap<size_t> taskOfOutput;
  for (Task &chain : chainJobs(std::move(jobs))) {
    size_t index = tasks.size();
    for (const Job &job : chain)
      for (const std::string &output : job.outputs)
        if (output != "-")
          index = taskOfOutput.try_emplace(output, index).first->second;
    if (index == tasks.size())
      tasks.emplace_back();
    llvm::move(chain, std::back_inserter(tasks[index]));
  }
  return tasks;
}

/// An intermediate file needs no temporary name of its own to be written under.
void writeTemporariesInPlace(std::vector<Job> &jobs, llvm::ArrayRef<std::string> temporaries) {
  for (Job &job : jobs)
    if (job.tool == Job::Tool::Compiler && !job.outputs.empty() &&
        llvm::is_contained(temporaries, job.outputs.front()))
      job.command.insert(job.command.begin() + 2, "-fno-temp-file");
}

llvm::Error planInOnePiece(const Invocation &invocation, Plan &plan) {
  ClangJobs planned = askClangDriver(invocation);
  plan.temporaries.paths = std::move(planned.temporaries);
  if (planned.failed)
    return llvm::make_error<ReportedError>();
  writeTemporariesInPlace(planned.jobs, plan.temporaries.paths);

  std::optional<Job> link;
  if (!planned.jobs.empty() && planned.jobs.back().tool == Job::Tool::Linker) {
    link = std::move(planned.jobs.back());
    planned.jobs.pop_back();
    if (llvm::Error error = completeLink(*link, invocation))
      return error;
  }
  if (!planned.jobs.empty())
    plan.stages.push_back(groupIntoTasks(std::move(planned.jobs)));
  if (link)
    plan.stages.push_back({{*link}});
  return llvm::Error::success();
}

} // namespace

Temporaries::~Temporaries() {
  for (const std::string &path : paths)
    std::ignore = fs::remove(path);
}

llvm::Expected<Plan> makePlan(const Invocation &invocation) {
  const CommandLine &line = invocation.line;
  ensureTemporaryFolder();

  // Clang's driver removes the file of -MJ as it lists the jobs.
  if (llvm::Error error = protectInputs(line))
    return error;
  Plan plan{.isVerbose = line.options().hasArg(OPT_v),
            .isDryRun = line.options().hasArg(OPT__HASH_HASH_HASH)};
  bool isForGpus = gpu::isGpu(invocation.row()) && line.options().hasArg(OPT_INPUT);
  if (llvm::Error error = (isForGpus ? planForGpus : planInOnePiece)(invocation, plan))
    return error;
  if (llvm::Error error = protectFiles(plan, line))
    return error;
  if (line.options().hasArg(OPT_fdriver_only))
    plan.stages.clear();
  return plan;
}

} // namespace ferry
