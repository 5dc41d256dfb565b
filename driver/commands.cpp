#include "driver/commands.h"

#include "backends/amdgpu/bundler.h"
#include "backends/support/error.h"
#include "backends/binutils/gnu.h"
#include "frontend-glue/plan/job.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;

/// Runs one of LLVM's tools under the name of the command. GCC's wrappers add only its plug-in for
/// -flto objects, which these tools read by themselves.
llvm::Expected<int> runTool(const Call &call) {
  StringRef name = call.command->name;
  name.consume_front("gcc-");
  return runAsGnuTool(name, call.arguments, call.tripleInName);
}

/// Runs one of the jobs that `-###` prints, whose mode is part of its arguments.
template <int (*Tool)(Argv)> llvm::Expected<int> runPrintedJob(const Call &call) {
  std::string mode = call.command->name.str();
  std::vector<const char *> argv{"ferry", mode.c_str()};
  llvm::append_range(argv, call.arguments);
  return Tool(argv);
}

constexpr Command commands[] = {
    {"cc", compileC, "--target=TRIPLE [FLAGS] FILES", "compile and link C; 'cc' may be left out"},
    {"gcc", compileC},
    {"clang", compileC},
    {"c++", compileCxx, "--target=TRIPLE [FLAGS] FILES", "compile and link C++"},
    {"g++", compileCxx},
    {"clang++", compileCxx},
    {"run", runProgram, "[--cpu MODEL] PROGRAM [ARGS]", "run a program under QEMU"},
    {"targets", listTargets, "[--json]", "list the installed targets"},
    {"inspect", inspectFile, "FILE [--json]", "show what a program or a GPU kernel needs"},
    {"setup", setUp, "TRIPLE DIR [FLAGS]", "write a toolchain for build systems into DIR"},
    {"addr2line", runTool, "...", "find the source line of an address"},
    {"ar", runTool, "...", "make and read static libraries"},
    {"as", assemble, "--target=TRIPLE ...", "assemble, with the flags of GNU as"},
    {"c++filt", runTool, "...", "demangle the names of C++ symbols"},
    {"cpp", preprocess, "--target=TRIPLE ...", "preprocess"},
    {"gcc-ar", runTool},
    {"gcc-nm", runTool},
    {"gcc-ranlib", runTool},
    {"ld", linkDirectly, "[--target=TRIPLE] ...", "link, with the flags of GNU ld"},
    {"ld.bfd", linkDirectly},
    {"ld.gold", linkDirectly},
    {"nm", runTool, "...", "list symbols"},
    {"objcopy", runTool, "...", "convert and edit object files"},
    {"objdump", runTool, "...", "disassemble"},
    {"ranlib", runTool, "...", "index a static library"},
    {"readelf", runTool, "...", "show the structure of an ELF file"},
    {"size", runTool, "...", "show the sizes of sections"},
    {"strings", runTool, "...", "print the text in a binary file"},
    {"strip", runTool, "...", "remove symbols and debug information"},
    {"--man-page", printManPage},
    {"--complete", printCompletions},
    {"help", printHelp},
    {"--help", printHelp},
    {"-h", printHelp},
    {"-cc1", runPrintedJob<runCompiler>},
    {"-cc1as", runPrintedJob<runAssembler>},
    {"-bundle", runPrintedJob<gpu::runBundler>},
};

const Command *findCommand(StringRef name) {
  const auto *found = llvm::find_if(commands, [&](const Command &c) { return c.name == name; });
  return found == std::end(commands) ? nullptr : found;
}

} // namespace

llvm::ArrayRef<Command> allCommands() {
  return commands;
}

Call identifyCall(Argv argv) {
  // Links may be named as Debian's and LLVM's are: TRIPLE-gcc-12, ld.lld.
  StringRef program = llvm::sys::path::filename(argv.front()).rtrim("-.0123456789");
  program.consume_back(".lld");
  Argv arguments = argv.drop_front();
  if (const Command *command = findCommand(program))
    return {command, "", arguments};
  auto [prefix, ending] = program.rsplit('-');
  if (const Command *command = findCommand(ending))
    return {command, prefix == "ferry" ? "" : prefix, arguments};
  if (const Command *command = arguments.empty() ? nullptr : findCommand(arguments.front()))
    return {command, "", arguments.drop_front()};
  return {findCommand("cc"), "", arguments};
}

} // namespace ferry
