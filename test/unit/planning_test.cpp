#include "frontend-glue/plan/plan.h"
#include "test/unit/invocations.h"
#include "llvm/Support/FileSystem.h"

#include <gtest/gtest.h>

namespace ferry::test {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;
namespace fs = llvm::sys::fs;

class Planning : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(fs::createUniqueDirectory("ferry-unit", folder));
    ASSERT_FALSE(fs::set_current_path(folder));
    ASSERT_FALSE(fs::create_directory("sub"));
    for (StringRef name : {"a.c", "b.c", "sub/a.c", "c.S", "d.o"}) {
      std::error_code error;
      llvm::raw_fd_ostream(name, error) << '\n';
    }
  }

  void TearDown() override { ASSERT_FALSE(fs::remove_directories(folder)); }

  static Plan plan(StringRef words) {
    return llvm::cantFail(makePlan(llvm::cantFail(invoke("mipsel-linux-muslsf", words))));
  }

  /// A letter for each job; `,` parts tasks and `|` parts stages.
  static std::string shape(StringRef words) {
    Words stages;
    Plan planned = plan(words);
    for (const Stage &stage : planned.stages) {
      Words tasks;
      for (const Task &task : stage) {
        tasks.emplace_back();
        for (const Job &job : task)
          tasks.back() += "CAL"[static_cast<int>(job.tool)];
      }
      stages.push_back(llvm::join(tasks, ","));
    }
    return llvm::join(stages, "|");
  }

  static Words lastCommand(StringRef words) { return plan(words).stages.back()[0].back().command; }

private:
  llvm::SmallString<128> folder;
};

TEST_F(Planning, EachSourceIsATaskAndTheLinkComesLast) {
  EXPECT_EQ(shape("a.c"), "C|L");
  EXPECT_EQ(shape("a.c b.c c.S d.o"), "C,C,CA|L");
  EXPECT_EQ(shape("-c a.c b.c"), "C,C");
  EXPECT_EQ(shape("-E a.c b.c"), "C,C");
  EXPECT_EQ(shape("d.o"), "L");
}

TEST_F(Planning, JobsWithOneOutputKeepTheirOrder) {
  EXPECT_EQ(shape("-c a.c b.c sub/a.c"), "CC,C");
  EXPECT_EQ(shape("-c c.S a.c c.S"), "CACA,C");
}

TEST_F(Planning, TemporariesGoWithThePlan) {
  Words paths;
  {
    Plan linked = plan("a.c b.c");
    paths = linked.temporaries.paths;
    ASSERT_EQ(paths.size(), 2U);
    EXPECT_TRUE(fs::exists(paths[0]));
  }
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
