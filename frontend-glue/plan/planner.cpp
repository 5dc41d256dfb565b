#include "frontend-glue/plan/planner.h"

#include "backends/support/error.h"
#include "frontend-glue/plan/clang_driver.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <cstdlib>

namespace ferry {
namespace {

namespace fs = llvm::sys::fs;

/// As with GCC, intermediate files go to the working folder on a machine with no place for them.
void ensureTemporaryFolder() {
  llvm::SmallString<64> folder;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, folder);
  if (!fs::can_write(folder))
    setenv("TMPDIR", ".", /*replace=*/1);
}

} // namespace

Planner::Planner(const Invocation &invocation) : call(invocation) {
  ensureTemporaryFolder();
}

Planner::~Planner() {
  for (const std::string &path : temporaryFiles)
    std::ignore = fs::remove(path);
}

JobTarget Planner::target(llvm::StringRef gpu) const {
  return {call.target.row, call.target.machine.abi, gpu.str()};
}

llvm::Expected<Jobs> Planner::jobsFor(llvm::ArrayRef<std::string> arguments,
                                      const JobTarget &target, LinkEdit complete) {
  ClangJobs planned = askClangDriver(call, arguments, !std::exchange(hasAskedClang, true));
  llvm::append_range(temporaryFiles, planned.temporaries);
  if (planned.failed)
    return llvm::make_error<ReportedError>();
  for (Job &job : planned.jobs) {
    job.target = target;
    if (job.tool == Job::Tool::Linker)
      if (llvm::Error error = rebuildLink(job, complete))
        return error;
  }
  return std::move(planned.jobs);
}

llvm::Error Planner::rebuildLink(Job &job, LinkEdit complete) const {
  llvm::Expected<Link> link = Link::parse(llvm::ArrayRef(job.command).drop_front(),
                                          call.libraries.sysroot(), call.line.linkerWords());
  if (!link)
    return link.takeError();
  if (complete)
    if (llvm::Error error = complete(*link))
      return error;
  job.command = link->command(job.command.front());
  job.inputs = link->inputFiles();
  return llvm::Error::success();
}

llvm::Expected<std::string> Planner::makeTemporary(const llvm::Twine &stem) {
  llvm::SmallString<128> path;
  if (std::error_code error = fs::createTemporaryFile(stem, "o", path))
    return failure("cannot make a temporary file: " + error.message());
  return temporaryFiles.emplace_back(path);
}

} // namespace ferry
