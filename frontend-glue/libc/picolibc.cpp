// Bare metal. A link without a linker script makes a program for one of QEMU's boards. With one,
// it gets what a project for GCC and newlib expects, and nothing of QEMU's.

#include "backends/target/board.h"
#include "backends/support/error.h"
#include "frontend-glue/libc/libc.h"
#include "frontend-glue/link/link.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;
using llvm::opt::ArgList;
using Words = std::vector<std::string>;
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

/// `-T`, in any spelling, and its relatives such as `-Ttext`.
llvm::Expected<bool> hasOwnLayout(const Words &command) {
  llvm::Expected<Words> words = expandResponseFiles(pointersTo(command));
  if (!words)
    return words.takeError();
  return llvm::any_of(*words, [](StringRef word) {
    StringRef name = linkerOptionName(word);
    return name.starts_with("T") || llvm::is_contained({"script", "default-script", "dT"}, name);
  });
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

  Words essentialLibraries(const Target &row) const override {
    return {"lib/libc.a", "lib/qemu.ld", builtinsOf(row)};
  }

  llvm::Error completeLink(Job &link, const Invocation &invocation) const override {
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

    Words &command = link.command;
    // These two headers speak to a loader. By the first, `ferry run` knows a program for Linux.
    Words first{"-z", "nognustack", "-z", "norelro"};
    if (!options.hasArg(OPT_nostdlib, OPT_nostartfiles))
      if (llvm::Error error = addStartUp(command, first, invocation))
        return error;
    llvm::append_range(first, *libraries);
    command.insert(command.begin() + 1, first.begin(), first.end());
    return llvm::Error::success();
  }

private:
  /// Start-up code comes from archives, which yield nothing to a program that has its own.
  static llvm::Error addStartUp(Words &command, Words &first, const Invocation &invocation) {
    command.erase(llvm::find_if(
        command, [](StringRef word) { return llvm::sys::path::filename(word) == "crt0.o"; }));
    llvm::Expected<bool> isOwn = hasOwnLayout(command);
    if (!isOwn)
      return isOwn.takeError();
    if (*isOwn) {
      command.emplace_back("-lcrt0");
      return llvm::Error::success();
    }
    llvm::append_range(first, layoutFor(*boardNamed(invocation.target.board)));
    llvm::append_values(first, "-lsemihost", "-lqemu");
    llvm::append_values(command, "-T", invocation.ownSysroot() + "/lib/qemu.ld");
    return llvm::Error::success();
  }
};

} // namespace

const Libc &picolibc() {
  static const Picolibc libc;
  return libc;
}

} // namespace ferry
