#include "driver/jobs/graph.h"

#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"

namespace ferry {
namespace {

bool isPlanner(const Job &job) {
  return job.tool == Job::Tool::Planner;
}

/// Is shown the jobs in order, and tells which earlier ones each must wait for.
template <class Node> class Precedence {
public:
  llvm::SmallSetVector<Node *, 4> add(Node &node) {
    llvm::SmallSetVector<Node *, 4> leaders;
    for (const std::string &input : node.job.inputs) {
      Use &use = uses[input];
      leaders.insert(use.writer);
      use.readers.push_back(&node);
    }
    for (const std::string &output : node.job.outputs) {
      // What jobs print is put in order by other means.
      if (output == "-")
        continue;
      Use earlier = std::exchange(uses[output], {&node});
      leaders.insert(earlier.writer);
      leaders.insert_range(earlier.readers);
    }
    // Or a command that fails could leave a new image, which make would take for up to date.
    if (node.job.tool == Job::Tool::Linker)
      leaders.insert_range(lastCompiles);
    leaders.remove(nullptr);
    leaders.remove(&node);
    if (node.job.tool == Job::Tool::Compiler || node.job.tool == Job::Tool::Assembler) {
      llvm::set_subtract(lastCompiles, leaders);
      lastCompiles.insert(&node);
    }
    return leaders;
  }

private:
  struct Use {
    Node *writer = nullptr;
    /// Since it was written.
    std::vector<Node *> readers;
  };

  llvm::StringMap<Use> uses;
  /// Those that no other compile waits for.
  llvm::DenseSet<Node *> lastCompiles;
};

} // namespace

Task JobGraph::Chain::task() const {
  Task jobs;
  for (const Node *node : nodes)
    jobs.push_back(node->job);
  return jobs;
}

JobGraph::JobGraph(Jobs jobs) {
  for (Job &job : jobs)
    nodes.push_back({std::move(job)});
  nextToReport = nodes.begin();
  connect();
}

void JobGraph::connect() {
  Precedence<Node> precedence;
  ready.clear();
  for (auto [place, node] : llvm::enumerate(nodes)) {
    node.place = place;
    node.followers.clear();
    node.leaders = node.unfinishedLeaders = 0;
    for (Node *leader : precedence.add(node)) {
      leader->followers.push_back(&node);
      ++node.leaders;
      node.unfinishedLeaders += leader->state != State::Succeeded;
      if (leader->state == State::Failed && node.state == State::Waiting)
        node.state = State::Failed;
    }
    makeReady(node);
  }
  ends = llvm::count_if(nodes, [](const Node &node) { return node.followers.empty(); });
}

void JobGraph::makeReady(Node &node) {
  if (node.state != State::Waiting || node.unfinishedLeaders > 0)
    return;
  uint64_t size = 0;
  if (!node.job.source.empty())
    std::ignore = llvm::sys::fs::file_size(node.job.source, size);
  ready.emplace(Urgency(isPlanner(node.job), size, ~node.place), &node);
}

llvm::Error JobGraph::runPlanners() {
  while (hasReadyChain() && isPlanner(ready.begin()->second->job)) {
    auto planner = std::next(nodes.begin(), static_cast<long>(ready.begin()->second->place));
    llvm::Expected<Jobs> jobs = planner->job.plan();
    if (!jobs)
      return jobs.takeError();
    auto after = std::next(planner);
    for (Job &job : *jobs)
      nodes.insert(after, {std::move(job)});
    if (nextToReport == planner)
      ++nextToReport;
    nodes.erase(planner);
    connect();
  }
  return llvm::Error::success();
}

JobGraph::Chain JobGraph::nextChain() const {
  Chain chain;
  for (Node *node = ready.begin()->second;; node = node->followers.front()) {
    chain.nodes.push_back(node);
    const Node *next = node->followers.size() == 1 ? node->followers.front() : nullptr;
    if (!next || next->leaders > 1 || isPlanner(next->job) || next->job.target != node->job.target)
      return chain;
  }
}

bool JobGraph::isAtLastChain() const {
  return ends == 1 && hasReadyChain() && nextChain().nodes.back()->followers.empty();
}

JobGraph::Chain JobGraph::start() {
  Chain chain = nextChain();
  ready.erase(ready.begin());
  for (Node *node : chain.nodes)
    node->state = State::Running;
  return chain;
}

void JobGraph::finish(const Chain &chain, TaskResult result) {
  for (Node *node : chain.nodes) {
    node->state = result.status == 0 ? State::Succeeded : State::Failed;
    if (node->state == State::Failed) {
      abandonFollowers(*node);
      continue;
    }
    for (Node *follower : node->followers) {
      --follower->unfinishedLeaders;
      makeReady(*follower);
    }
  }
  chain.nodes.front()->result = std::move(result);
}

void JobGraph::abandonFollowers(Node &failed) {
  for (Node *follower : failed.followers)
    if (follower->state == State::Waiting) {
      follower->state = State::Failed;
      abandonFollowers(*follower);
    }
}

std::optional<TaskResult> JobGraph::takeNextResult() {
  while (nextToReport != nodes.end() && nextToReport->state >= State::Succeeded)
    if (std::optional<TaskResult> result = std::exchange((nextToReport++)->result, std::nullopt))
      return result;
  return std::nullopt;
}

} // namespace ferry
