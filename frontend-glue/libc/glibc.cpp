// glibc comes with GCC's runtimes, as on the systems that it is used on.

#include "backends/support/error.h"
#include "frontend-glue/libc/linux.h"
#include "clang/Options/Options.h"

namespace ferry {
namespace {

using namespace clang::options;

/// A device without a compiler lacks GCC's start files and libgcc.a, which suit any glibc.
void lendGcc(Link &link, const LibrarySet &libraries) {
  link.addLibraryFolders(libraries.fallbacks(libraries.gccFolder()));
  if (libraries.lacks("libgcc_s.so.1"))
    link.replaceLibrary("gcc_s", "gcc_eh");
}

/// Atomics that are too wide for the CPU work without -latomic, as on the musl rows. Of a device,
/// only the file that programs load can be counted on.
void addLibatomic(Link &link, const LibrarySet &libraries) {
  bool isOfDevice = libraries.device().has_value();
  if (!libraries.lacks("libatomic.so.1") && !(isOfDevice && link.isStatic()))
    link.insertBeforeLast("c", {"--push-state", "--as-needed",
                                isOfDevice ? "-l:libatomic.so.1" : "-latomic", "--pop-state"});
}

class Glibc final : public LinuxLibc {
public:
  Words clangFlags(const Invocation &invocation) const override {
    Words flags{"--rtlib=libgcc", "--unwindlib=libgcc", "--stdlib=libstdc++"};
    llvm::append_range(flags, invocation.libraries.gccFlags());
    return flags;
  }

  Words essentialLibraries(const LibrarySet &libraries) const override {
    return {"lib/libc.so.6", "lib/crt1.o", libraries.gccFolder() + "/libgcc.a",
            libraries.builtins()};
  }

private:
  bool isStaticByDefault() const override { return false; }

  llvm::Error addRuntimes(Link &link, const Invocation &invocation) const override {
    const llvm::opt::ArgList &options = invocation.line.options();
    const LibrarySet &libraries = invocation.libraries;
    if (!libraries.device() && options.getLastArgValue(OPT_stdlib_EQ) == "libc++")
      return failure("'-stdlib=libc++' needs a --sysroot that has it; the C++ library of " +
                     libraries.machine().name + " is libstdc++");
    if (libraries.lacksGcc())
      lendGcc(link, libraries);
    if (options.hasArg(OPT_nostdlib, OPT_nodefaultlibs, OPT_r))
      return llvm::Error::success();
    addLibatomic(link, libraries);
    // Clang's code calls a few routines that libgcc lacks, such as those for _Float16.
    if (libraries.whyUnfit().empty())
      link.append(libraries.ownFile(libraries.builtins()));
    return llvm::Error::success();
  }
};

} // namespace

const Libc &glibc() {
  static const Glibc libc;
  return libc;
}

} // namespace ferry
