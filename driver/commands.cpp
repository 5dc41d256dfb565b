#include "driver/commands.h"

#include "backends/amdgpu/bundler.h"
#include "backends/binutils/tools.h"
#include "backends/support/error.h"
#include "frontend-glue/compile/run_job.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;

llvm::Expected<int> runTool(const Call &call) {
  return runBinaryTool(*call.command->tool, call.arguments, call.tripleInName);
}

/// The tools that lib/ferry/bin has links for: those that work without a target.
llvm::Expected<int> printToolLinks(const Call &) {
  for (const Tool &tool : allTools())
    if (tool.role == Tool::Linker || tool.role == Tool::Binary)
      llvm::outs() << tool.name << '\n';
  return 0;
}

/// Runs one of the jobs that `-###` prints, whose mode is part of its arguments.
template <int (*Run)(Argv)> llvm::Expected<int> runPrintedJob(const Call &call) {
  std::string mode = call.command->name.str();
  std::vector<const char *> argv{"ferry", mode.c_str()};
  llvm::append_range(argv, call.arguments);
  return Run(argv);
}

constexpr Command ownCommands[] = {
    {"run", runProgram, "[--cpu MODEL] PROGRAM [ARGS]", "run a program under QEMU"},
    {"targets", listTargets, "[--json]", "list the installed targets"},
    {"inspect", inspectFile, "FILE [--json]", "show what a program or a GPU kernel needs"},
    {"setup", setUp, "TRIPLE DIR [FLAGS]", "write a toolchain for build systems into DIR"},
    {"clang", compileC},
    {"clang++", compileCxx},
    {"--tool-links", printToolLinks},
    {"--man-page", printManPage},
    {"--complete", printCompletions},
    {"help", printHelp},
    {"--help", printHelp},
    {"-h", printHelp},
    {"-cc1", runPrintedJob<runCompiler>},
    {"-cc1as", runPrintedJob<runAssembler>},
    {"-bundle", runPrintedJob<gpu::runBundler>},
};

Command commandOf(const Tool &tool) {
  auto command = [&](llvm::Expected<int> (*run)(const Call &), StringRef usage) {
    return Command{tool.name, run, usage, tool.summary, &tool};
  };
  switch (tool.role) {
  case Tool::CCompiler:
  case Tool::CxxCompiler:
    return command(tool.role == Tool::CCompiler ? compileC : compileCxx,
                   "--target=TRIPLE [FLAGS] FILES");
  case Tool::Preprocessor:
    return command(preprocess, "--target=TRIPLE ...");
  case Tool::Assembler:
    return command(assemble, "--target=TRIPLE ...");
  case Tool::Linker:
    return command(linkDirectly, "[--target=TRIPLE] ...");
  default:
    return command(runTool, "...");
  }
}

/// In the order of `--help`: the compilers, ferry's own commands, and the other tools by name.
std::vector<Command> listCommands() {
  std::vector<Command> commands, otherTools;
  for (const Tool &tool : allTools())
    (tool.isCompiler() ? commands : otherTools).push_back(commandOf(tool));
  llvm::append_range(commands, ownCommands);
  std::ranges::sort(otherTools, {}, &Command::name);
  llvm::append_range(commands, otherTools);
  return commands;
}

const Command *findCommand(StringRef name) {
  const Command *found =
      std::ranges::find(allCommands().begin(), allCommands().end(), name, &Command::name);
  return found == allCommands().end() ? nullptr : found;
}

} // namespace

llvm::ArrayRef<Command> allCommands() {
  static const std::vector<Command> commands = listCommands();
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
