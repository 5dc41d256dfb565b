#pragma once

#include "driver/jobs/task.h"

#include <list>
#include <map>

namespace ferry {

/// Which jobs may start. A job waits for each earlier one that writes a file which it uses, or that
/// reads one which it writes, and a link for each earlier compile. It never runs if one of those
/// fails.
class JobGraph {
  struct Node;

public:
  /// Jobs for one process: each but the first waits for the one before it alone, which nothing else
  /// waits for.
  class Chain {
  public:
    Task task() const;

  private:
    friend JobGraph;
    std::vector<Node *> nodes;
  };

  explicit JobGraph(Jobs jobs);
  JobGraph(const JobGraph &) = delete;
  JobGraph &operator=(const JobGraph &) = delete;

  /// Runs each planner whose turn has come, and puts its jobs in its place. This must precede the
  /// next three.
  llvm::Error runPlanners();
  bool hasReadyChain() const { return !ready.empty(); }
  /// Whether all other jobs lead up to the ready chain, and so are done. That does not depend on
  /// how many ran at once.
  bool isAtLastChain() const;
  /// The one with the largest source, which keeps a long job from running alone at the finish.
  Chain start();

  void finish(const Chain &chain, TaskResult result);
  /// Gives each result once, in the order of the jobs.
  std::optional<TaskResult> takeNextResult();

private:
  enum class State { Waiting, Running, Succeeded, Failed };

  struct Node {
    Job job;
    State state = State::Waiting;
    size_t place = 0;
    size_t leaders = 0;
    size_t unfinishedLeaders = 0;
    std::vector<Node *> followers;
    /// A chain's is with its first job.
    std::optional<TaskResult> result;
  };

  /// Whether it is a planner, the size of its source, and how early it comes.
  using Urgency = std::tuple<bool, uint64_t, size_t>;

  void connect();
  void makeReady(Node &node);
  static void abandonFollowers(Node &failed);
  Chain nextChain() const;

  std::list<Node> nodes;
  std::list<Node>::iterator nextToReport;
  std::map<Urgency, Node *, std::greater<>> ready;
  /// How many jobs no other waits for.
  size_t ends = 0;
};

} // namespace ferry
