#include "driver/jobs/graph.h"

#include <gtest/gtest.h>

namespace ferry::test {
namespace {

Job job(const std::string &name, Words inputs, Words outputs) {
  return {.command = {name}, .inputs = std::move(inputs), .outputs = std::move(outputs)};
}

Job planner(Words inputs, Words outputs, const Jobs &added) {
  return {.tool = Job::Tool::Planner,
          .inputs = std::move(inputs),
          .outputs = std::move(outputs),
          .plan = [added] { return added; }};
}

/// The jobs' names as they are reported, if the chain that starts last ends first. A job whose name
/// is `X` fails.
std::string reports(Jobs jobs) {
  JobGraph graph(std::move(jobs));
  std::vector<JobGraph::Chain> running;
  std::string reported;
  while (true) {
    for (llvm::cantFail(graph.runPlanners()); graph.hasReadyChain();)
      running.push_back(graph.start());
    while (std::optional<TaskResult> result = graph.takeNextResult())
      reported += result->output + " ";
    if (running.empty())
      return reported;
    TaskResult result{};
    for (const Job &step : running.back().task())
      if (result.status == 0) {
        result.output += step.command.front();
        result.status = step.command.front() == "X";
      }
    graph.finish(running.back(), result);
    running.pop_back();
  }
}

TEST(Graphs, ResultsComeInTheOrderOfTheJobs) {
  EXPECT_EQ(reports({job("a", {}, {"1"}), job("b", {}, {"2"}), job("c", {"1", "2"}, {})}),
            "a b c ");
}

TEST(Graphs, AFailureStopsOnlyWhatDependsOnIt) {
  EXPECT_EQ(reports({job("X", {}, {"1"}), job("b", {}, {"2"}), job("c", {"1", "2"}, {"3"}),
                     job("d", {"3"}, {}), job("e", {"2"}, {})}),
            "X b e ");
}

TEST(Graphs, AFileIsNotReplacedWhileItIsRead) {
  EXPECT_EQ(reports({job("X", {"1"}, {}), job("b", {}, {"1"}), job("c", {"2"}, {})}), "X c ");
}

TEST(Graphs, JobsForTwoTargetsShareNoChain) {
  Jobs jobs{job("a", {}, {"1"}), job("b", {"1"}, {})};
  EXPECT_EQ(reports(jobs), "ab ");
  jobs.back().target.abi = {"nan-2008"};
  EXPECT_EQ(reports(jobs), "a b ");
}

TEST(Graphs, APlannersJobsTakeItsPlace) {
  auto around = [](const std::string &first, const Jobs &added) {
    return reports({job(first, {}, {"1"}), planner({"1"}, {"2"}, added), job("z", {"2"}, {})});
  };
  Jobs pieces{job("b", {"1"}, {"b"}), job("c", {"1"}, {"c"}), job("d", {"b", "c"}, {"2"})};
  EXPECT_EQ(around("a", pieces), "a b c dz ");
  EXPECT_EQ(around("a", {planner({}, {"2"}, pieces)}), "a b c dz ");
  EXPECT_EQ(around("a", {}), "a z ");
  EXPECT_EQ(around("a", {job("X", {}, {"2"})}), "a X ");
  EXPECT_EQ(around("X", pieces), "X ");
}

} // namespace
} // namespace ferry::test
