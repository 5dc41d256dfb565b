#include "driver/jobs/scheduler.h"

#include "driver/jobs/graph.h"
#include "driver/jobs/jobserver.h"
#include "driver/jobs/signals.h"
#include "driver/jobs/worker.h"
#include "llvm/Support/Threading.h"

#include <list>
#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

namespace ferry {
namespace {

/// A descriptor that is readable while a child has ended or an interrupt is pending.
int watchSignals() {
  // If SIGCHLD came to us ignored, children would vanish without a status.
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t signals = interrupts();
  sigaddset(&signals, SIGCHLD);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  return signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
}

/// Runs all but the graph's last chain, each in a child process.
class Workers {
public:
  Workers(JobGraph &graph, const TaskSettings &settings, std::optional<unsigned> jobLimit)
      : graph(graph), settings(settings), jobserver(std::getenv("MAKEFLAGS")),
        limit(jobLimit.value_or(
            jobserver.limit().value_or(llvm::hardware_concurrency().compute_thread_count()))),
        signals(watchSignals()) {}

  ~Workers() {
    for (auto &[chain, worker] : running)
      worker.stop();
    close(signals);
  }

  static bool haveWork(const JobGraph &graph) {
    return graph.hasReadyChain() && !graph.isAtLastChain();
  }

  llvm::Expected<int> run() {
    while (haveWork(graph) || !running.empty()) {
      if (llvm::Error error = startWhatFits())
        return error;
      if (!waitForChange())
        return 1;
      collectFinished();
      printInOrder();
      if (llvm::Error error = graph.runPlanners())
        return error;
    }
    // A planner that added no job may have held some back.
    printInOrder();
    return status;
  }

private:
  bool wantsMore() const { return haveWork(graph) && running.size() < limit; }

  llvm::Error startWhatFits() {
    while (wantsMore() && jobserver.allows(running.size() + 1)) {
      JobGraph::Chain chain = graph.start();
      llvm::Expected<Worker> worker = Worker::start(chain.task(), settings);
      if (!worker)
        return worker.takeError();
      running.emplace_back(chain, *worker);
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
    running.remove_if([&](auto &entry) {
      std::optional<TaskResult> result = entry.second.poll();
      if (result)
        graph.finish(entry.first, std::move(*result));
      return result.has_value();
    });
  }

  void printInOrder() {
    while (std::optional<TaskResult> result = graph.takeNextResult()) {
      llvm::outs() << result->output;
      llvm::outs().flush();
      llvm::errs() << result->diagnostics;
      if (status == 0)
        status = result->status;
    }
  }

  JobGraph &graph;
  const TaskSettings &settings;
  Jobserver jobserver;
  unsigned limit;
  int signals;
  std::list<std::pair<JobGraph::Chain, Worker>> running;
  int status = 0;
};

} // namespace

llvm::Expected<int> runJobs(Jobs jobs, const TaskSettings &settings,
                            std::optional<unsigned> jobLimit) {
  JobGraph graph(std::move(jobs));
  if (llvm::Error error = graph.runPlanners())
    return error;
  if (Workers::haveWork(graph))
    if (llvm::Expected<int> status = Workers(graph, settings, jobLimit).run(); !status || *status)
      return status;
  if (!graph.hasReadyChain())
    return 0;
  // The last chain stays in this process, which saves a fork and the page faults that follow it.
  // No fork comes after it, and so none inherits its threads or its target.
  removeOnSuddenExit(settings.temporaries);
  return runTask(graph.start().task(), settings);
}

} // namespace ferry
