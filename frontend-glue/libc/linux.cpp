// The C libraries of Linux. musl comes with LLVM's runtimes, and glibc with GCC's, as on the
// systems that each is used on.

#include "backends/support/error.h"
#include "frontend-glue/libc/libc.h"
#include "frontend-glue/link/link.h"
#include "frontend-glue/link/static_rule.h"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"

namespace ferry {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;
using namespace clang::options;

std::string ownFile(const Invocation &invocation, StringRef name) {
  return invocation.ownSysroot() + "/" + name.str();
}

/// Clang does not know the loader's name on several rows. Its guess precedes the output's name,
/// and so any choice of the user's.
void nameLoader(Words &command, const Invocation &invocation) {
  auto output = llvm::find(command, "-o");
  auto flag = std::find(command.begin(), output, "-dynamic-linker");
  StringRef prefix = invocation.line.options().getLastArgValue(OPT__dyld_prefix_EQ);
  if (flag != output)
    flag[1] = (prefix + invocation.row().loader).str();
}

/// A device's own libc must never give way to ferry's without a word.
llvm::Error checkSysrootHasLibc(const Words &command, const Invocation &invocation) {
  const std::optional<UserSysroot> &sysroot = invocation.userSysroot;
  if (!sysroot || !llvm::is_contained(command, "-lc") || sysroot->hasLibrary("libc.a") ||
      (!isStaticLink(command) && sysroot->hasLibrary("libc.so")))
    return llvm::Error::success();
  return failure("the sysroot '" + sysroot->path() + "' has no " +
                 (isStaticLink(command) ? "libc.a" : "libc.so") + " for " +
                 invocation.row().triple + "; it needs its C library's development files");
}

/// Clang gives the bare name of a start file that is behind an absolute link or in a folder that we
/// added.
void findStartFiles(Words &command, const Invocation &invocation) {
  std::string sysroot = sysrootOf(invocation);
  for (std::string &word : command) {
    StringRef name = word;
    if (!name.ltrim("Sgr").starts_with("crt") || !name.ends_with(".o") || name.contains('/') ||
        llvm::is_contained(invocation.line.arguments(), word))
      continue;
    std::string path = findLibrary(":" + word, libraryFolders(command, sysroot), sysroot);
    if (!path.empty())
      word = path;
  }
}

class LinuxLibc : public Libc {
public:
  Words essentialHeaders() const override { return {"include/stdio.h"}; }

  llvm::Error completeLink(Job &link, const Invocation &invocation) const final {
    if (isStaticByDefault())
      makeStaticUnlessAsked(link.command, invocation);
    if (llvm::Error error = checkSysrootHasLibc(link.command, invocation))
      return error;
    nameLoader(link.command, invocation);
    keepStaticLinkStatic(link.command);
    if (llvm::Error error = addRuntimes(link.command, invocation))
      return error;
    findStartFiles(link.command, invocation);
    return llvm::Error::success();
  }

private:
  virtual bool isStaticByDefault() const = 0;
  virtual llvm::Error addRuntimes(Words &command, const Invocation &invocation) const = 0;
};

class Musl final : public LinuxLibc {
public:
  Words clangFlags(const Invocation &invocation) const override {
    Words flags{"--rtlib=compiler-rt"};
    const std::optional<UserSysroot> &sysroot = invocation.userSysroot;
    if (usesSystemLibstdcxx(invocation)) {
      llvm::append_values(flags, "--unwindlib=libgcc", "--stdlib=libstdc++", sysroot->gccFlag());
    } else {
      llvm::append_values(flags, "--unwindlib=libunwind", "--stdlib=libc++");
      if (sysroot)
        flags.push_back("-stdlib++-isystem" + ownFile(invocation, "usr/include/c++/v1"));
    }
    return flags;
  }

  Words essentialLibraries(const Target &row) const override {
    return {"lib/libc.a", "lib/crt1.o", builtinsOf(row)};
  }

private:
  bool isStaticByDefault() const override { return true; }

  /// A system's C++ libraries are of use only with the standard library that they were built on.
  static bool usesSystemLibstdcxx(const Invocation &invocation) {
    const std::optional<UserSysroot> &sysroot = invocation.userSysroot;
    return sysroot && sysroot->hasLibstdcxx() &&
           invocation.line.options().getLastArgValue(OPT_stdlib_EQ) != "libc++";
  }

  /// ferry's musl has this default, but a device's gives threads 128 KiB unless the program's
  /// header asks for more. The user's own choice comes later, and wins. A library asks for nothing,
  /// since that would overrule a program that wants less.
  static void askForThreadStacks(Words &command) {
    auto makesLibrary = [](StringRef word) {
      return llvm::is_contained({"shared", "Bshareable"}, linkerOptionName(word));
    };
    if (llvm::is_contained(command, "-lc") && llvm::none_of(command, makesLibrary))
      command.insert(llvm::find(command, "-o"), {"-z", "stack-size=1048576"});
  }

  llvm::Error addRuntimes(Words &command, const Invocation &invocation) const override {
    askForThreadStacks(command);
    if (invocation.userSysroot)
      command.push_back("-L" + ownFile(invocation, "lib"));
    if (usesSystemLibstdcxx(invocation)) {
      if (isStaticLink(command))
        std::ranges::replace(command, "-lgcc_s", "-lgcc_eh");
      return llvm::Error::success();
    }
    if (invocation.line.options().getLastArgValue(OPT_stdlib_EQ) == "libstdc++")
      return failure("'-stdlib=libstdc++' needs a --sysroot that has it; the C++ library of " +
                     invocation.row().triple + " is libc++");
    // What -shared-libgcc asks for. No device has a libunwind.so, and copies of it work together.
    std::ranges::replace(command, "-l:libunwind.so", "-l:libunwind.a");
    // A device's libstdc++.so.6 is no match for libc++'s headers.
    std::ranges::replace(command, "-lstdc++", "-lc++");
    // Nor has any device a libc++.so. Each module carries what it uses, and shares that.
    if (llvm::is_contained(command, "-lc++") && !isStaticLink(command) &&
        !llvm::is_contained(command, "-r"))
      llvm::append_values(command, "-z",
                          llvm::is_contained(command, "-lc++_shared")
                              ? "cxx-runtime=libc++_shared.so"
                              : "cxx-runtime=libc++.a");
    return llvm::Error::success();
  }
};

class Glibc final : public LinuxLibc {
public:
  Words clangFlags(const Invocation &invocation) const override {
    Words flags{"--rtlib=libgcc", "--unwindlib=libgcc", "--stdlib=libstdc++"};
    if (invocation.userSysroot && invocation.userSysroot->hasGcc())
      flags.push_back(invocation.userSysroot->gccFlag());
    return flags;
  }

  Words essentialLibraries(const Target &row) const override {
    return {"lib/libc.so.6", "lib/crt1.o", gccFolder(row) + "/libgcc.a", builtinsOf(row)};
  }

private:
  bool isStaticByDefault() const override { return false; }

  static std::string gccFolder(const Target &row) {
    return "lib/gcc/" + row.triple.str() + "/" FERRY_GCC_VERSION;
  }

  llvm::Error addRuntimes(Words &command, const Invocation &invocation) const override {
    const llvm::opt::ArgList &options = invocation.line.options();
    const std::optional<UserSysroot> &sysroot = invocation.userSysroot;
    if (!sysroot && options.getLastArgValue(OPT_stdlib_EQ) == "libc++")
      return failure("'-stdlib=libc++' needs a --sysroot that has it; the C++ library of " +
                     invocation.row().triple + " is libstdc++");
    // A device without a compiler lacks GCC's start files and libgcc.a, which suit any glibc.
    if (sysroot && !sysroot->hasGcc()) {
      command.push_back("-L" + ownFile(invocation, gccFolder(invocation.row())));
      if (!sysroot->hasLibrary("libgcc_s.so.1"))
        std::ranges::replace(command, "-lgcc_s", "-lgcc_eh");
    }
    if (options.hasArg(OPT_nostdlib, OPT_nodefaultlibs, OPT_r))
      return llvm::Error::success();
    // Atomics that are too wide for the CPU work without -latomic, as on the musl rows.
    if (!sysroot || sysroot->hasLibrary("libatomic.so.1"))
      addLibatomic(command, sysroot.has_value());
    // Clang's code calls a few routines that libgcc lacks, such as those for _Float16.
    if (invocation.target.whyNoLibraries.empty())
      command.push_back(ownFile(invocation, builtinsOf(invocation.row())));
    return llvm::Error::success();
  }

  static void addLibatomic(Words &command, bool isOfDevice) {
    if (isOfDevice && isStaticLink(command))
      return;
    auto libc = std::find(command.rbegin(), command.rend(), "-lc");
    if (libc != command.rend())
      command.insert(std::prev(libc.base()),
                     {"--push-state", "--as-needed", isOfDevice ? "-l:libatomic.so.1" : "-latomic",
                      "--pop-state"});
  }
};

} // namespace

const Libc &glibc() {
  static const Glibc libc;
  return libc;
}

const Libc &musl() {
  static const Musl libc;
  return libc;
}

} // namespace ferry
