// musl comes with LLVM's runtimes, as on the systems that it is used on.

#include "backends/support/error.h"
#include "frontend-glue/libc/linux.h"
#include "clang/Options/Options.h"

namespace ferry {
namespace {

llvm::StringRef chosenCxxLibrary(const Invocation &invocation) {
  return invocation.line.options().getLastArgValue(clang::options::OPT_stdlib_EQ);
}

/// A system's C++ libraries are of use only with the standard library that they were built on.
bool usesLibstdcxx(const Invocation &invocation) {
  return invocation.libraries.bringsLibstdcxx() && chosenCxxLibrary(invocation) != "libc++";
}

/// ferry's musl has this default, but a device's gives threads 128 KiB unless the program's header
/// asks for more. A library asks for nothing, since that would overrule a program that wants less.
void askForThreadStacks(Link &link) {
  if (link.hasLibrary("c") && !link.has(LinkerArgument::Shared))
    link.addDefault({"-z", "stack-size=1048576"});
}

void useLibcxx(Link &link) {
  // What -shared-libgcc asks for. No device has a libunwind.so, and copies of it work together.
  link.replaceLibrary(":libunwind.so", ":libunwind.a");
  // A device's libstdc++.so.6 is no match for libc++'s headers.
  link.replaceLibrary("stdc++", "c++");
  // Nor has any device a libc++.so. Each module carries what it uses, and shares that.
  if (link.hasLibrary("c++") && !link.isStatic() && !link.has(LinkerArgument::Relocatable))
    link.append({"-z", link.hasLibrary("c++_shared") ? "cxx-runtime=libc++_shared.so"
                                                     : "cxx-runtime=libc++.a"});
}

class Musl final : public LinuxLibc {
public:
  Words clangFlags(const Invocation &invocation) const override {
    Words flags{"--rtlib=compiler-rt"};
    if (usesLibstdcxx(invocation)) {
      llvm::append_values(flags, "--unwindlib=libgcc", "--stdlib=libstdc++");
      llvm::append_range(flags, invocation.libraries.gccFlags());
      return flags;
    }
    llvm::append_values(flags, "--unwindlib=libunwind", "--stdlib=libc++");
    for (const std::string &folder : invocation.libraries.fallbacks("usr/include/c++/v1"))
      flags.push_back("-stdlib++-isystem" + folder);
    return flags;
  }

  Words essentialLibraries(const LibrarySet &libraries) const override {
    return {"lib/libc.a", "lib/crt1.o", libraries.builtins()};
  }

private:
  bool isStaticByDefault() const override { return true; }

  llvm::Error addRuntimes(Link &link, const Invocation &invocation) const override {
    askForThreadStacks(link);
    link.addLibraryFolders(invocation.libraries.fallbacks("lib"));
    if (usesLibstdcxx(invocation)) {
      if (link.isStatic())
        link.replaceLibrary("gcc_s", "gcc_eh");
      return llvm::Error::success();
    }
    if (chosenCxxLibrary(invocation) == "libstdc++")
      return failure("'-stdlib=libstdc++' needs a --sysroot that has it; the C++ library of " +
                     invocation.libraries.machine().name + " is libc++");
    useLibcxx(link);
    return llvm::Error::success();
  }
};

} // namespace

const Libc &musl() {
  static const Musl libc;
  return libc;
}

} // namespace ferry
