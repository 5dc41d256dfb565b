#include "frontend-glue/plan.h"

#include "backends/amdgpu_gpu.h"
#include "backends/error.h"
#include "frontend-glue/clang_arguments.h"
#include "frontend-glue/clang_driver.h"
#include "frontend-glue/gpu_plan.h"
#include "frontend-glue/linkage.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <cstdlib>

namespace ferry {
namespace {

namespace fs = llvm::sys::fs;
using namespace clang::options;

/// Clang would overwrite the source, or delete it after an error.
llvm::Error checkOutputIsNoInput(const CommandLine &line) {
  std::string output = line.options().getLastArgValue(OPT_o).str();
  if (output.empty() || !fs::is_regular_file(output))
    return llvm::Error::success();
  for (const std::string &input : line.options().getAllArgValues(OPT_INPUT))
    if (fs::equivalent(input, output))
      return failure("the output file '" + output + "' is also an input");
  return llvm::Error::success();
}

/// As with GCC, intermediate files go to the working folder on a machine with no place for them.
void ensureTemporaryFolder() {
  llvm::SmallString<64> folder;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, folder);
  if (!fs::can_write(folder))
    setenv("TMPDIR", ".", /*replace=*/1);
}

/// Jobs that share a source or an output go in one task, where they keep their order: `-c a/x.c
/// b/x.c` writes x.o twice.
Stage groupIntoTasks(std::vector<Job> jobs) {
  Stage tasks;
  llvm::StringMap<size_t> taskOfFile;
  for (Job &job : jobs) {
    std::vector<std::string> files{job.source};
    llvm::copy_if(job.outputs, std::back_inserter(files), [](auto &name) { return name != "-"; });
    size_t index = tasks.size();
    for (const std::string &file : files)
      index = std::min(index, taskOfFile.try_emplace(file, index).first->second);
    if (index == tasks.size())
      tasks.emplace_back();
    tasks[index].push_back(std::move(job));
  }
  return tasks;
}

llvm::Error planInOnePiece(const Invocation &invocation, Plan &plan) {
  ClangJobs planned = askClangDriver(invocation);
  plan.temporaries.paths = std::move(planned.temporaries);
  if (planned.failed)
    return llvm::make_error<ReportedError>();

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

char ReportedError::ID;

Temporaries::~Temporaries() {
  for (const std::string &path : paths)
    std::ignore = fs::remove(path);
}

llvm::Expected<Plan> makePlan(const Invocation &invocation) {
  const CommandLine &line = invocation.line;
  if (llvm::Error error = checkOutputIsNoInput(line))
    return error;
  ensureTemporaryFolder();

  Plan plan{.isVerbose = line.options().hasArg(OPT_v),
            .isDryRun = line.options().hasArg(OPT__HASH_HASH_HASH)};
  bool isForGpus = gpu::isGpu(invocation.row()) && line.options().hasArg(OPT_INPUT);
  if (llvm::Error error = (isForGpus ? planForGpus : planInOnePiece)(invocation, plan))
    return error;
  if (line.options().hasArg(OPT_fdriver_only))
    plan.stages.clear();
  return plan;
}

} // namespace ferry
