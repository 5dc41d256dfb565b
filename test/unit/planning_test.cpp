#include "driver/jobs/graph.h"
#include "frontend-glue/compile/run_job.h"
#include "frontend-glue/plan/plan.h"
#include "test/unit/invocations.h"
#include "llvm/Support/FileSystem.h"

#include <gtest/gtest.h>

namespace ferry::test {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

class Planning : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(fs::createUniqueDirectory("ferry-unit", folder));
    ASSERT_FALSE(fs::set_current_path(folder));
    ASSERT_FALSE(fs::create_directory("sub"));
    for (StringRef name : {"a.c", "b.c", "sub/a.c", "c.S", "d.o", "e.h", "crt0.c"}) {
      std::error_code error;
      llvm::raw_fd_ostream(name, error) << '\n';
    }
  }

  void TearDown() override { ASSERT_FALSE(fs::remove_directories(folder)); }

  /// The jobs last until the test ends.
  Jobs plan(StringRef words, StringRef triple = "mipsel-linux-muslsf") {
    Invocation &invocation = invocations.emplace_back(llvm::cantFail(invoke(triple, words)));
    return llvm::cantFail(makePlan(planners.emplace_back(invocation))).jobs;
  }

  /// A letter for each job. `,` parts chains that can run at once, and `|` those that must wait.
  /// The chain that runs in ferry's own process has a `!`.
  std::string shape(StringRef words, StringRef triple = "mipsel-linux-muslsf") {
    JobGraph graph(plan(words, triple));
    Words rounds;
    for (llvm::cantFail(graph.runPlanners()); graph.hasReadyChain();) {
      std::vector<JobGraph::Chain> chains;
      Words names;
      while (graph.hasReadyChain()) {
        names.emplace_back(graph.isAtLastChain() ? "!" : "");
        for (const Job &job : chains.emplace_back(graph.start()).task())
          names.back() += "CALB"[static_cast<int>(job.tool)];
      }
      for (const JobGraph::Chain &chain : chains)
        graph.finish(chain, {});
      rounds.push_back(llvm::join(names, ","));
    }
    return llvm::join(rounds, "|");
  }

  Words lastCommand(StringRef words) { return plan(words).back().command; }

  std::list<Invocation> invocations;
  std::list<Planner> planners;

private:
  llvm::SmallString<128> folder;
};

TEST_F(Planning, SourcesCompileAtOnceAndTheLinkWaits) {
  EXPECT_EQ(shape("a.c"), "!CL");
  EXPECT_EQ(shape("c.S"), "!CAL");
  EXPECT_EQ(shape("a.c e.h"), "C,C|!L");
  EXPECT_EQ(shape("a.c b.c c.S d.o"), "C,C,CA|!L");
  EXPECT_EQ(shape("-c a.c b.c"), "C,C");
  EXPECT_EQ(shape("-E a.c b.c"), "C,C");
  EXPECT_EQ(shape("d.o"), "!L");
}

TEST_F(Planning, JobsWithOneOutputKeepTheirOrder) {
  EXPECT_EQ(shape("-c a.c b.c sub/a.c"), "CC,C");
  EXPECT_EQ(shape("-c c.S a.c c.S"), "CA,C,C|A");
}

TEST_F(Planning, EachGpuHasItsOwnProcesses) {
  StringRef gpu = "amdgcn-amd-amdhsa";
  EXPECT_EQ(shape("-mcpu=gfx942 a.c", gpu), "!CL");
  EXPECT_EQ(shape("--offload-arch=gfx942,gfx1100 a.c", gpu), "C,C|L,L|!B");
  EXPECT_EQ(shape("--offload-arch=gfx942,gfx1100 a.c b.c", gpu), "C,C,C,C|L,L|!B");
  EXPECT_EQ(shape("--offload-arch=gfx942,gfx1100 -c a.c b.c", gpu), "C,C,C,C|B,B");
}

TEST_F(Planning, AProcessCompilesForOneEncodingOfNans) {
  Job legacy = plan("-fsyntax-only a.c", "mipsel-linux-musl").front();
  Job newer = plan("-fsyntax-only -mnan=2008 a.c", "mipsel-linux-musl").front();
  auto runBoth = [](const Job &first, const Job &second) {
    _exit(runJob(first) * 10 + runJob(second));
  };
  EXPECT_EXIT(runBoth(legacy, legacy), testing::ExitedWithCode(0), "");
  EXPECT_EXIT(runBoth(legacy, newer), testing::ExitedWithCode(1), "for two targets");
}

TEST_F(Planning, TemporariesGoWithThePlanner) {
  plan("a.c b.c");
  Words paths = planners.back().temporaries();
  ASSERT_EQ(paths.size(), 2U);
  EXPECT_TRUE(fs::exists(paths[0]));
  planners.clear();
  EXPECT_FALSE(fs::exists(paths[0]) || fs::exists(paths[1]));
}

TEST_F(Planning, ThereAreNoHiddenDefaults) {
  for (StringRef word : lastCommand("-c a.c"))
    for (StringRef start : {"-O", "-D", "-debug-info-kind", "-fsanitize", "-stack-protector"})
      EXPECT_FALSE(word.starts_with(start)) << word.str();
}

TEST_F(Planning, LinksAreStaticUnlessAsked) {
  EXPECT_TRUE(llvm::is_contained(lastCommand("d.o"), "-static"));
  EXPECT_FALSE(llvm::is_contained(lastCommand("-shared d.o"), "-static"));
  EXPECT_TRUE(llvm::is_contained(lastCommand("-pie d.o"), "/lib/ld-musl-mipsel-sf.so.1"));
}

TEST_F(Planning, FirmwareKeepsAStartFileThatHasTheUsualName) {
  std::error_code error;
  llvm::raw_fd_ostream("crt0.o", error) << '\n';
  EXPECT_EQ(llvm::count(plan("crt0.o", "arm-none-eabi").back().command, "crt0.o"), 1);
  EXPECT_EQ(llvm::count(plan("d.o", "arm-none-eabi").back().command, "crt0.o"), 0);
  EXPECT_EQ(llvm::count(plan("-save-temps crt0.c", "arm-none-eabi").back().command, "crt0.o"), 1);
}

TEST(CommandLines, JobCountIsTakenOut) {
  CommandLine line = parse("-j 3 -c a.c -o -j9");
  EXPECT_EQ(line.jobLimit(), 3U);
  EXPECT_EQ(line.arguments(), (Words{"-c", "a.c", "-o", "-j9"}));
  EXPECT_EQ(parse("-j2 a.c -j5").jobLimit(), 5U);
}

TEST(CommandLines, RulesTouchOnlyFlags) {
  Invocation invocation =
      llvm::cantFail(invoke("mipsel-linux-musl", "-mplt -o -mplt -march=24kc -Xlinker -mips16"));
  EXPECT_EQ(invocation.line.arguments(),
            (Words{"-o", "-mplt", "-march=mips32r2", "-Xlinker", "-mips16"}));
}

} // namespace
} // namespace ferry::test
