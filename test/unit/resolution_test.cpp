#include "test/unit/invocations.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <gtest/gtest.h>
#include <set>

namespace ferry::test {
namespace {

using llvm::StringRef;

/// The row that serves the link, or else the reason why none does.
std::string outcome(StringRef triple, StringRef flags = "") {
  llvm::Expected<Invocation> invocation = invoke(triple, flags);
  if (!invocation)
    return llvm::toString(invocation.takeError());
  const ResolvedTarget &target = invocation->target;
  return target.whyNoLibraries.empty() ? target.row->triple.str() : target.whyNoLibraries;
}

struct Case {
  StringRef triple;
  StringRef flags;
  StringRef expected;
};

void expectRows(llvm::ArrayRef<Case> cases) {
  for (const Case &c : cases)
    EXPECT_EQ(outcome(c.triple, c.flags), c.expected.str()) << c.triple.str() << c.flags.str();
}

void expectMessages(llvm::ArrayRef<Case> cases) {
  for (const Case &c : cases)
    EXPECT_PRED_FORMAT2(testing::IsSubstring, c.expected.str(), outcome(c.triple, c.flags));
}

TEST(Triples, EverySpellingNamesOneRow) {
  std::set<StringRef> seen;
  for (const Target &target : allTargets()) {
    EXPECT_TRUE(seen.insert(target.triple).second) << target.triple.str();
    EXPECT_EQ(&llvm::cantFail(findTarget(target.triple)), &target);
    for (StringRef alias : target.aliases) {
      EXPECT_TRUE(seen.insert(alias).second) << alias.str();
      EXPECT_EQ(&llvm::cantFail(findTarget(alias)), &target);
    }
  }
}

TEST(Triples, OtherToolsSpellingsReachARow) {
  expectRows({{"aarch64-unknown-linux-musl", "", "aarch64-linux-musl"},
              {"aarch64-alpine-linux-musl", "", "aarch64-linux-musl"},
              {"arm64-linux-musl", "", "aarch64-linux-musl"},
              {"armv7l-unknown-linux-musleabihf", "", "armv7-linux-musleabihf"},
              {"armv5te-unknown-linux-musleabi", "", "arm-linux-musleabi"},
              {"mipsel-unknown-linux-musl", "", "mipsel-linux-musl"},
              {"mipsel-openwrt-linux-musl", "", "mipsel-linux-muslsf"},
              {"mipsel-linux-musleabi", "", "mipsel-linux-muslsf"},
              {"mips-linux-musleabihf", "", "mips-linux-musl"},
              {"mips64-unknown-linux-muslabi64", "", "mips64-linux-muslabi64"}});
}

TEST(Triples, ATypoNamesTheNearestRow) {
  expectMessages({{"aarch46-linux-musl", "", "nearest is 'aarch64-linux-musl'"},
                  {"aarch64-openwrt-linux", "", "nearest is 'aarch64-"},
                  {"mipsle-linux-musl", "", "nearest is 'mipsel-linux-musl'"},
                  {"mips64-linux-musleabi", "", "nearest is 'mips64-linux-muslabi64'"},
                  {"mipsel-unknown-linux-muslfs", "", "nearest is 'mipsel-linux-musl"},
                  {"armv7-linux-musleabhf", "", "nearest is 'armv7-linux-musleabihf'"}});
}

TEST(Libraries, FollowMipsFlags) {
  expectRows({{"mipsel-linux-musl", "-msoft-float", "mipsel-linux-muslsf"},
              {"mipsel-linux-musl", "-msoft-float -mhard-float", "mipsel-linux-musl"},
              {"mipsel-linux-muslsf", "-mfloat-abi=hard", "mipsel-linux-musl"},
              {"mipsel-linux-muslsf", "-EB", "mips-linux-muslsf"},
              {"mips-linux-musl", "-EL -mabi=n32", "mips64el-linux-muslabin32"},
              {"mips-linux-musl", "-mabi=64", "mips64-linux-muslabi64"},
              {"mips64el-linux-muslabi64", "-mabi=32", "mipsel-linux-musl"},
              {"mipsel-linux-musl", "-mips32r6", "mipsisa32r6el-linux-musl"},
              {"mipsisa32r6el-linux-musl", "-march=24kf", "mipsel-linux-musl"},
              {"mips64-linux-muslabi64", "-march=octeon", "mips64-linux-muslabi64"}});
}

TEST(Libraries, FollowArmFlags) {
  expectRows({{"armv7-linux-musleabihf", "-mcpu=arm1176jzf-s -mfpu=vfp", "arm-linux-musleabihf"},
              {"armv7-linux-musleabihf", "-mfpu=vfpv2", "arm-linux-musleabihf"},
              {"armv7-linux-musleabihf", "-mfloat-abi=softfp", "arm-linux-musleabi"},
              {"armv7-linux-musleabihf", "-march=armv7-a+fp", "armv7-linux-musleabihf"},
              {"arm-linux-musleabihf", "-mcpu=cortex-a53", "arm-linux-musleabihf"},
              {"arm-linux-musleabi", "-mfloat-abi=hard", "arm-linux-musleabihf"},
              {"arm-linux-musleabi", "-mhard-float -mcpu=cortex-a9", "armv7-linux-musleabihf"},
              {"arm-linux-musleabi", "-mbig-endian", "armeb-linux-musleabi"},
              {"aarch64-linux-musl", "-EB -mabi=lp64", "aarch64_be-linux-musl"}});
}

TEST(Libraries, ARefusalNamesTheFlagAndTheRows) {
  expectMessages({{"mipsel-linux-musl", "-mdsp -mnan=2008", "with '-mnan=2008';"},
                  {"mipsel-linux-muslsf", "-mnan=2008", "\n  mipsisa32r6el-linux-musl ("},
                  {"mipsel-linux-musl", "-mips32", "with '-mips32';"},
                  {"mipsel-linux-muslsf", "-march=mips2", "with '-march=mips2';"},
                  {"mipsel-linux-musl", "-msingle-float", "with '-msingle-float';"},
                  {"mipsisa32r6el-linux-musl", "-msoft-float", "with '-msoft-float';"},
                  {"mips64-linux-muslabi64", "-msoft-float", "with '-msoft-float';"},
                  {"arm-linux-musleabi", "-mcpu=arm7tdmi", "with '-mcpu=arm7tdmi';"},
                  {"arm-linux-musleabi", "-mabi=apcs-gnu", "with '-mabi=apcs-gnu';"},
                  {"armeb-linux-musleabi", "-march=armv6", "with '-march=armv6';"},
                  {"armv7-linux-musleabihf", "-mcpu=cortex-m4", "with '-mcpu=cortex-m4';"},
                  {"armv7-linux-musleabihf", "-mfpu=vfpv3xd", "with '-mfpu=vfpv3xd';"},
                  {"aarch64-linux-musl", "-march=armv8-a+nofp", "'-march=armv8-a+nofp';"}});
}

TEST(Libraries, WithoutThemTheHeadersStillFitTheAbi) {
  Invocation invocation = llvm::cantFail(invoke("mipsel-linux-muslsf", "-mabi=64"));
  EXPECT_EQ(invocation.row().triple, "mips64el-linux-muslabi64");
  EXPECT_TRUE(llvm::is_contained(invocation.target.machine.clangFlags, "-mfloat-abi=soft"));
}

TEST(Libraries, ADevicesRootComesFirst) {
  LibrarySet own = llvm::cantFail(invoke("mipsel-linux-musl", "-msoft-float")).libraries;
  EXPECT_EQ(own.machine().name, "mipsel-linux-muslsf");
  EXPECT_EQ(own.roots(), Words{own.sysroot()});
  EXPECT_EQ(own.fallbacks("lib"), Words{});

  LibrarySet lent = llvm::cantFail(invoke("mipsel-linux-muslsf", "--sysroot=/absent")).libraries;
  EXPECT_EQ(lent.roots(), (Words{"/absent", own.sysroot()}));
  EXPECT_EQ(lent.libraryFolders().back(), own.ownFile("lib"));
  EXPECT_TRUE(lent.lacks("libc.a"));
}

TEST(Libraries, KnowTheVersionOfTheirLibc) {
  for (auto [triple, file, form] :
       {std::tuple{"aarch64-linux-gnu", "lib/libc.so.6", "version {0}."},
        {"aarch64-linux-musl", "lib/libc.so", "{0}"},
        {"aarch64-none-elf", "include/picolibc.h", "\"{0}\""}}) {
    LibrarySet libraries = llvm::cantFail(invoke(triple, "")).libraries;
    auto contents = llvm::MemoryBuffer::getFile(libraries.ownFile(file));
    ASSERT_TRUE(contents) << triple;
    ASSERT_NE(libraries.libc().version, "") << triple;
    EXPECT_TRUE(
        (*contents)->getBuffer().contains(llvm::formatv(form, libraries.libc().version).str()))
        << triple;
  }
}

TEST(Machines, ImpossibleOnesAreErrors) {
  expectMessages({{"mipsel-linux-musl", "-march=r9000", "unknown CPU in '-march=r9000'"},
                  {"aarch64-linux-musl", "-mcpu=z80", "unknown CPU in '-mcpu=z80'"},
                  {"arm-linux-musleabi", "-march=armv99", "unknown CPU in '-march=armv99'"},
                  {"arm-linux-musleabi", "-mfpu=x87", "unknown FPU in '-mfpu=x87'"},
                  {"armv7-linux-musleabihf", "-mcpu=cortex-a9+nofp", "needs an FPU"},
                  {"armv7-linux-musleabihf", "-mfpu=none", "needs an FPU"},
                  {"arm-linux-musleabihf", "-mthumb", "needs Thumb-2"},
                  {"mipsel-linux-musl", "-mips32 -mnan=2008", "not possible on mips32"},
                  {"mipsisa32r6el-linux-musl", "-mnan=legacy", "not possible on mips32r6"},
                  {"mipsisa32r6el-linux-musl", "-mmicromips", "not supported on release 6"},
                  {"aarch64-linux-musl", "-m32", "'-m32' is not supported"},
                  {"aarch64-linux-musl", "-march=native", "'-march=native' is not supported"}});
}

} // namespace
} // namespace ferry::test
