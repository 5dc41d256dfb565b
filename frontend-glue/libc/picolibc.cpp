// Bare metal. A link without a linker script makes a program for one of QEMU's boards. With one,
// it gets what a project for GCC and newlib expects, and nothing of QEMU's.

#include "backends/support/error.h"
#include "backends/target/board.h"
#include "frontend-glue/libc/libc.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;
using llvm::opt::ArgList;
using namespace clang::options;

/// GCC's specs files, each with the library that does its work. Of two libraries that define a
/// symbol the linker takes the first, so the order matters.
constexpr std::pair<StringRef, StringRef> specsLibraries[] = {
    {"nano.specs", "-lnano"},  {"rdimon.specs", "-lsemihost"}, {"nosys.specs", "-lnosys"},
    {"picolibc.specs", "-lc"}, {"picolibcpp.specs", "-lc"},
};

bool isKnownSpecs(StringRef name) {
  return llvm::is_contained(llvm::make_first_range(specsLibraries), name);
}

llvm::Expected<Words> librariesOfSpecs(const ArgList &options) {
  Words given = options.getAllArgValues(OPT_specs_EQ);
  llvm::append_range(given, options.getAllArgValues(OPT_specs));
  if (auto unknown = llvm::find_if_not(given, isKnownSpecs); unknown != given.end())
    return failure("cannot read the specs file '" + *unknown + "'; ferry stands in for " +
                   llvm::join(llvm::make_first_range(specsLibraries), ", "));
  Words libraries;
  for (auto [name, library] : specsLibraries)
    if (llvm::is_contained(given, name))
      libraries.push_back(library.str());
  return libraries;
}

/// What qemu.ld needs. These go first, so that the user's flags override them.
Words layoutFor(const Board &board) {
  Words words{"--gc-sections"};
  for (auto [symbol, value] : {std::pair{"board", board.id()},
                               {"flash", board.flash.address},
                               {"flash_size", board.flash.size},
                               {"ram", board.ram.address},
                               {"ram_size", board.ram.size},
                               {"stack_size", board.ram.size / 8}})
    words.push_back(llvm::formatv("--defsym=__{0}={1:x}", symbol, value));
  return words;
}

class Picolibc final : public Libc {
public:
  // There is no unwinder. With exceptions off, `throw` is an error that says as much.
  Words clangFlags(const Invocation &) const override {
    return {"--rtlib=compiler-rt", "--unwindlib=none", "--stdlib=libc++", "-fno-exceptions"};
  }

  bool standsInForSpecs(StringRef name) const override { return isKnownSpecs(name); }

  Words essentialHeaders() const override { return {"include/stdio.h"}; }

  Words essentialLibraries(const LibrarySet &libraries) const override {
    return {"lib/libc.a", "lib/qemu.ld", libraries.builtins()};
  }

  llvm::Error completeLink(Link &link, const Invocation &invocation) const override {
    const ArgList &options = invocation.line.options();
    if (const llvm::opt::Arg *flag = options.getLastArg(OPT_shared, OPT_static_pie))
      return failure("'" + flag->getSpelling() + "' needs a loader, which " +
                     invocation.row().triple + " lacks");
    llvm::Expected<Words> libraries = librariesOfSpecs(options);
    if (!libraries)
      return libraries.takeError();
    if (options.hasArg(OPT_r))
      return llvm::Error::success();
    if (options.hasArg(OPT_nostdlib, OPT_nodefaultlibs))
      libraries->clear();

    // These two headers speak to a loader. By the first, `ferry run` knows a program for Linux.
    Words first{"-z", "nognustack", "-z", "norelro"};
    if (!options.hasArg(OPT_nostdlib, OPT_nostartfiles))
      addStartUp(link, first, invocation);
    llvm::append_range(first, *libraries);
    link.prepend(first);
    return llvm::Error::success();
  }

private:
  /// Start-up code comes from archives, which yield nothing to a program that has its own.
  static void addStartUp(Link &link, Words &first, const Invocation &invocation) {
    // Clang's comes before any of the user's.
    bool isClangs = true;
    link.changeFiles([&](StringRef path) {
      bool isDropped =
          llvm::sys::path::filename(path) == "crt0.o" && std::exchange(isClangs, false);
      return isDropped ? std::nullopt : std::optional(path.str());
    });
    if (link.has(LinkerArgument::Layout)) {
      link.append({"-lcrt0"});
      return;
    }
    llvm::append_range(first, layoutFor(*boardNamed(invocation.target.machine.board)));
    llvm::append_values(first, "-lsemihost", "-lqemu");
    link.append({"-T", invocation.libraries.ownFile("lib/qemu.ld")});
  }
};

} // namespace

const Libc &picolibc() {
  static const Picolibc libc;
  return libc;
}

} // namespace ferry
