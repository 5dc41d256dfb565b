#include "driver/jobs/scheduler.h"

#include "driver/jobs/jobserver.h"
#include "driver/jobs/signals.h"
#include "driver/jobs/worker.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Threading.h"

#include <map>
#include <numeric>
#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

namespace ferry {
namespace {

/// The tasks' indices, smallest source first. Starting from the large end keeps one long job from
/// running alone at the finish.
std::vector<size_t> bySize(const Stage &stage) {
  std::vector<uint64_t> sizes(stage.size());
  for (auto [task, size] : llvm::zip_equal(stage, sizes))
    std::ignore = llvm::sys::fs::file_size(task.front().source, size);
  std::vector<size_t> order(stage.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t index) { return std::pair(sizes[index], ~index); });
  return order;
}

/// A descriptor that is readable while a child has ended or an interrupt is pending.
int watchSignals() {
  // If SIGCHLD came to us ignored, children would vanish without a status.
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t signals = interrupts();
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  return signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

class Scheduler {
public:
  Scheduler(const Stage &stage, const TaskSettings &settings, std::optional<unsigned> jobLimit)
      : stage(stage), settings(settings), jobserver(std::getenv("MAKEFLAGS")),
        limit(jobLimit.value_or(
            jobserver.limit().value_or(llvm::hardware_concurrency().compute_thread_count()))),
        waiting(bySize(stage)), signals(watchSignals()) {}

  ~Scheduler() {
    for (auto &[index, worker] : running)
      worker.stop();
    close(signals);
  }

  llvm::Expected<int> run() {
    while (nextToPrint < stage.size()) {
      if (llvm::Error error = startWhatFits())
        return error;
      if (!waitForChange())
        return 1;
      collectFinished();
      printInOrder();
    }
    return status;
  }

private:
  bool wantsMore() const { return !waiting.empty() && running.size() < limit; }

  llvm::Error startWhatFits() {
    for (; wantsMore() && jobserver.allows(running.size() + 1); waiting.pop_back()) {
      llvm::Expected<Worker> worker = Worker::start(stage[waiting.back()], settings);
      if (!worker)
        return worker.takeError();
      running.emplace(waiting.back(), *worker);
    }
    jobserver.keepOnlyFor(running.size());
    return llvm::Error::success();
  }

  /// False after an interrupt.
  bool waitForChange() const {
    pollfd events[] = {{signals, POLLIN, 0},
                       {wantsMore() ? jobserver.descriptor() : -1, POLLIN, 0}};
    poll(events, std::size(events), -1);
    signalfd_siginfo received{};
    while (read(signals, &received, sizeof received) > 0) {
      if (received.ssi_signo != SIGCHLD) {
        raise(static_cast<int>(received.ssi_signo));
        return false;
      }
    }
    return true;
  }

  void collectFinished() {
    for (auto &[index, worker] : running)
      if (std::optional<TaskResult> result = worker.poll())
        finished.emplace(index, std::move(*result));
    std::erase_if(running, [&](const auto &entry) { return finished.contains(entry.first); });
  }

  void printInOrder() {
    while (auto next = finished.extract(nextToPrint)) {
      const TaskResult &result = next.mapped();
      llvm::outs() << result.output;
      llvm::outs().flush();
      llvm::errs() << result.diagnostics;
      if (status == 0)
        status = result.status;
      ++nextToPrint;
    }
  }

  const Stage &stage;
  const TaskSettings &settings;
  Jobserver jobserver;
  unsigned limit;
  std::vector<size_t> waiting;
  int signals;
  std::map<size_t, Worker> running;
  std::map<size_t, TaskResult> finished;
  size_t nextToPrint = 0;
  int status = 0;
};

} // namespace

llvm::Expected<int> runInParallel(const Stage &stage, const TaskSettings &settings,
                                  std::optional<unsigned> jobLimit) {
  return Scheduler(stage, settings, jobLimit).run();
}

} // namespace ferry
