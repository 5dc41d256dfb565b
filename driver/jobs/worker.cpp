#include "driver/jobs/worker.h"

#include "backends/support/error.h"
#include "driver/jobs/signals.h"
#include "llvm/Support/MemoryBuffer.h"

#include <cstring>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ferry {
namespace {

/// LLVM cleans up on this signal, and unlike SIGTERM nobody starts a compiler with it ignored.
constexpr int stopSignal = SIGUSR2;

[[noreturn]] void beWorker(const Task &task, const TaskSettings &settings, pid_t parent) {
  // Even a parent that is killed outright takes its workers with it.
  prctl(PR_SET_PDEATHSIG, stopSignal);
  if (getppid() != parent)
    _exit(1);
  int status = runTask(task, settings);
  llvm::outs().flush();
  _exit(status);
}

std::string readAndClose(int descriptor) {
  auto contents = llvm::MemoryBuffer::getOpenFile(descriptor, "", /*FileSize=*/-1);
  close(descriptor);
  return contents ? (*contents)->getBuffer().str() : "";
}

} // namespace

llvm::Expected<Worker> Worker::start(const Task &task, const TaskSettings &settings) {
  Worker worker;
  worker.source = task.front().source;
  worker.output = memfd_create("stdout", 0);
  worker.diagnostics = memfd_create("stderr", 0);
  pid_t parent = getpid();
  if (worker.output >= 0 && worker.diagnostics >= 0)
    worker.process = fork();
  if (worker.process < 0)
    return failure("cannot start a job: " + llvm::errnoAsErrorCode().message());
  if (worker.process == 0) {
    dup2(worker.output, STDOUT_FILENO);
    dup2(worker.diagnostics, STDERR_FILENO);
    beWorker(task, settings, parent);
  }
  return worker;
}

std::optional<TaskResult> Worker::poll() {
  int waitStatus = 0;
  if (waitpid(process, &waitStatus, WNOHANG) != process)
    return std::nullopt;
  return collect(waitStatus);
}

void Worker::stop() {
  kill(process, stopSignal);
  int waitStatus = 0;
  waitpid(process, &waitStatus, 0);
  collect(waitStatus);
}

TaskResult Worker::collect(int waitStatus) {
  TaskResult result{WEXITSTATUS(waitStatus), readAndClose(output), readAndClose(diagnostics)};
  if (WIFSIGNALED(waitStatus)) {
    result.status = 1;
    result.diagnostics += "ferry: error: the job for '" + source +
                          "' was ended by a signal: " + strsignal(WTERMSIG(waitStatus)) + "\n";
  }
  return result;
}

} // namespace ferry
