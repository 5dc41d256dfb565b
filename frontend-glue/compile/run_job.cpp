#include "frontend-glue/compile/run_job.h"

#include "backends/amdgpu/bundler.h"
#include "backends/linker/linker.h"
#include "backends/support/error.h"
#include "backends/target/backend.h"
#include "clang/Basic/Stack.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/WithColor.h"

// NOLINTBEGIN(readability-identifier-naming): Clang's names.
int cc1_main(ferry::Argv arguments, const char *argv0, void *mainAddress);
int cc1as_main(ferry::Argv arguments, const char *argv0, void *mainAddress);
// NOLINTEND(readability-identifier-naming)

namespace ferry {
namespace {

namespace fs = llvm::sys::fs;

/// LLVM's options are process-wide, and one job's -mllvm must not reach the next.
void forgetEarlierOptions() {
  static bool hasRunJob = false;
  if (std::exchange(hasRunJob, true))
    llvm::cl::ResetAllOptionOccurrences();
}

int reportOutputError(const std::string &path, std::error_code error) {
  return reportFailure(failure("cannot write '" + path + "': " + error.message()));
}

/// Unlike the compiler and the linker, Clang's assembler writes straight to its output, where a
/// kill or a full disk would leave half a file. It also deletes any output after an error, even a
/// device. So it gets a file of ours.
int assembleThenPublish(std::vector<const char *> argv, const std::string &output) {
  fs::file_status status;
  bool isDevice = !fs::status(output, status) && !fs::is_regular_file(status);
  llvm::SmallString<128> partial;
  if (std::error_code error = isDevice ? fs::createTemporaryFile("ferry", "o", partial)
                                       : fs::createUniqueFile(output + "-%%%%%%%%.tmp", partial))
    return reportOutputError(output, error);
  llvm::sys::RemoveFileOnSignal(partial);
  *std::next(std::ranges::find(argv, llvm::StringRef("-o"))) = partial.c_str();

  int exitStatus = runAssembler(argv);
  if (exitStatus == 0)
    if (std::error_code error =
            isDevice ? fs::copy_file(partial, output) : fs::rename(partial, output))
      exitStatus = reportOutputError(output, error);
  std::ignore = fs::remove(partial);
  return exitStatus;
}

int runTool(const Job &job) {
  std::vector<const char *> argv = pointersTo(job.command);
  if (job.tool == Job::Tool::Compiler)
    return runCompiler(argv);
  if (job.tool == Job::Tool::Linker)
    return runLinker(argv, job.inputs, [&](const Resolution &files) {
      return backendOf(*job.target.row).checkLink(files);
    });
  if (job.tool == Job::Tool::Bundler)
    return gpu::runBundler(argv);
  return job.outputs.front() == "-" ? runAssembler(argv)
                                    : assembleThenPublish(argv, job.outputs.front());
}

} // namespace

int runCompiler(Argv argv) {
  clang::noteBottomOfStack();
  forgetEarlierOptions();
  return cc1_main(argv.drop_front(), argv.front(), nullptr);
}

int runAssembler(Argv argv) {
  forgetEarlierOptions();
  return cc1as_main(argv.drop_front(2), argv.front(), nullptr);
}

int runJob(const Job &job) {
  static const JobTarget ofProcess = job.target;
  if (job.target != ofProcess)
    return reportFailure(failure("internal failure: one process was to compile for two targets"));
  int status = runTool(job);
  if (status != 0 && !job.failureNote.empty())
    llvm::WithColor::note(llvm::errs(), "ferry") << job.failureNote << '\n';
  return status;
}

} // namespace ferry
