// LLVM ends the process in three ways: by a signal, by exit() after a fatal error, and in LLD by
// llvm_shutdown() and _Exit(). The hooks here clean up after each of them.

#include "driver/jobs/task.h"

#include "driver/jobs/signals.h"
#include "frontend-glue/compile/run_job.h"
#include "frontend-glue/compile/stack.h"
#include "llvm/Support/ManagedStatic.h"
#include "llvm/Support/Signals.h"

#include <cstdlib>
#include <sysexits.h>
#include <unistd.h>

namespace ferry {
namespace {

/// Written ahead of time, because after a crash the heap cannot be trusted.
std::string crashReport, overflowReport;

void prepareCrashReport(const Job &job) {
  std::string activity = job.tool == Job::Tool::Linker ? "linking '" + job.outputs.front() + "'"
                                                       : "compiling '" + job.source + "'";
  overflowReport =
      "ferry: error: out of stack while " + activity + "; the input nests too deeply\n";
  crashReport.clear();
  llvm::raw_string_ostream out(crashReport);
  out << "ferry: error: internal failure while " << activity << " for " << job.target.row->triple
      << "; this command reproduces it";
  out << (job.tool == Job::Tool::Compiler ? ":\n" : ", if -save-temps has kept its inputs:\n");
  printJob(job, out);
}

[[noreturn]] void exitWith(int status, const std::string &report) {
  std::ignore = write(STDERR_FILENO, report.data(), report.size());
  _exit(status);
}

[[noreturn]] void exitAfterCrash(void * = nullptr) {
  if (hasStackOverflowed())
    exitWith(1, overflowReport);
  exitWith(EX_SOFTWARE, crashReport);
}

void cleanUpOnExit(int status, void *) {
  llvm::sys::RunInterruptHandlers();
  if (status == EX_SOFTWARE)
    exitAfterCrash();
}

struct CleanUpOnShutdown {
  ~CleanUpOnShutdown() { llvm::sys::RunInterruptHandlers(); }
};

/// LLVM takes these signals for crashes, but they come from outside.
void stopWithoutReportOn(int signal) {
  std::signal(signal, [](int caught) {
    llvm::sys::RunInterruptHandlers();
    std::signal(caught, SIG_DFL);
    std::raise(caught);
  });
}

void installHooks() {
  static llvm::ManagedStatic<CleanUpOnShutdown> onShutdown;
  if (onShutdown.isConstructed())
    return;
  std::ignore = *onShutdown;
  on_exit(cleanUpOnExit, nullptr);
  // LLVM's own handler has removed the files by the time that it calls this one.
  llvm::sys::AddSignalHandler(exitAfterCrash, nullptr);
  stopWithoutReportOn(SIGQUIT);
  stopWithoutReportOn(SIGXCPU);
  // A write past the file size limit then fails as on a full disk, rather than as a crash.
  std::signal(SIGXFSZ, SIG_IGN);
}

/// LLVM handles SIGPIPE only if asked before it installs its other handlers.
void cleanUpOnClosedPipe() {
  llvm::sys::SetOneShotPipeSignalFunction([] { _exit(EX_IOERR); });
}

int runOne(const Job &job, const TaskSettings &settings) {
  if (settings.isVerbose)
    printJob(job, llvm::errs());
  prepareCrashReport(job);
  std::vector<std::string> files = job.outputs;
  std::erase(files, "-");
  // An output left from an earlier run would pass for this one's.
  removeOnSuddenExit(files);

  allowInterrupts();
  int status = runJob(job);
  holdInterrupts();

  // This also takes the partial file that Clang leaves behind when a write fails.
  if (status != 0)
    llvm::sys::RunInterruptHandlers();
  for (const std::string &file : files) {
    // The tool has taken its finished output off the list, and a later job may end the process.
    if (llvm::is_contained(settings.temporaries, file))
      llvm::sys::RemoveFileOnSignal(file);
    else
      llvm::sys::DontRemoveFileOnSignal(file);
  }
  return status;
}

} // namespace

int runTask(const Task &task, const TaskSettings &settings) {
  cleanUpOnClosedPipe();
  installHooks();
  for (const Job &job : task)
    if (int status = runOne(job, settings))
      return status;
  return 0;
}

void removeOnSuddenExit(llvm::ArrayRef<std::string> paths) {
  cleanUpOnClosedPipe();
  for (const std::string &path : paths)
    llvm::sys::RemoveFileOnSignal(path);
}

} // namespace ferry
