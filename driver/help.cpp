// `ferry --help` and the man page, which show the same text.

#include "driver/commands.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr StringRef purpose = "a cross-compiler for MIPS, ARM, AArch64 and AMDGPU";

struct Section {
  StringRef title;
  StringRef text;
};

constexpr Section sections[] = {
    {"Targets", R"(
The target comes from --target=TRIPLE, from a link to ferry named
TRIPLE-cc, or from the variable FERRY_TARGET.
)"},
    {"Flags", R"(
FLAGS are Clang's, which 'ferry --target=TRIPLE --help' lists, and
  -j N   compile at most N files at once
         (default: one per core, or as make allows)
'ferry COMMAND --help' lists the options of any other command.
)"},
    {"Examples", R"(
ferry --target=mipsel-linux-muslsf -O2 hello.c -o hello
ferry run ./hello
ferry setup aarch64-linux-musl cross
cmake -B build --toolchain "$PWD/cross/toolchain.cmake"
)"},
};

auto documentedCommands() {
  return llvm::make_filter_range(allCommands(),
                                 [](const Command &command) { return !command.summary.empty(); });
}

auto linesOf(const Section &section) {
  return llvm::split(section.text.trim('\n'), '\n');
}

/// A line that roff prints as it stands, so that flags and quotes can be copied from the page.
std::string roffLine(const llvm::Twine &text) {
  std::string line = "\\&";
  for (char letter : text.str()) {
    if (letter == '\'')
      line += "\\(aq";
    else if (letter == '-' || letter == '\\')
      line += {'\\', letter};
    else
      line += letter;
  }
  return line + '\n';
}

} // namespace

llvm::Expected<int> printHelp(const Call &) {
  llvm::outs() << "ferry: " << purpose << "\n\n";
  for (const Command &command : documentedCommands())
    llvm::outs() << llvm::formatv("  ferry {0,-36} {1}\n",
                                  (command.name + " " + command.usage).str(), command.summary);
  for (const Section &section : sections) {
    llvm::outs() << '\n' << section.title << ":\n";
    for (StringRef line : linesOf(section))
      llvm::outs() << "  " << line << '\n';
  }
  return 0;
}

llvm::Expected<int> printManPage(const Call &) {
  llvm::outs() << ".TH FERRY 1\n.SH NAME\nferry \\- " << purpose << "\n.SH COMMANDS\n";
  for (const Command &command : documentedCommands())
    llvm::outs() << ".TP\n.B " << roffLine("ferry " + command.name + " " + command.usage)
                 << roffLine(command.summary);
  for (const Section &section : sections) {
    llvm::outs() << ".SH " << section.title.upper() << "\n.nf\n";
    for (StringRef line : linesOf(section))
      llvm::outs() << roffLine(line);
    llvm::outs() << ".fi\n";
  }
  return 0;
}

} // namespace ferry
