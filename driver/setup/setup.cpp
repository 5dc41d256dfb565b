// `ferry setup`.

#include "backends/support/error.h"
#include "driver/options.h"
#include "driver/setup/toolchain.h"
#include "frontend-glue/libc/libc.h"
#include "frontend-glue/plan/plan.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/WithColor.h"

#include <filesystem>

namespace ferry {
namespace {

using llvm::StringRef;

/// What no quoting gets through PATH, CMake's lists and paths, or Meson's strings.
std::optional<std::string> troubleIn(StringRef path) {
  for (StringRef trouble : {":", ";", "\\", "'''"})
    if (path.contains(trouble))
      return trouble.str();
  if (path.find_first_of("\r\n") != StringRef::npos)
    return "a line break";
  // In CMake's lists, these join the entries that follow into one.
  if (path.count('[') != path.count(']'))
    return "a bracket without its partner";
  // CMake writes the path into files of its own, and expands this when it reads them.
  if (llvm::Regex("@[[:alnum:]_.+/-]+@").match(path))
    return "@NAME@";
  return std::nullopt;
}

llvm::Error checkPath(StringRef path) {
  if (std::optional<std::string> trouble = troubleIn(path))
    return failure("build systems cannot use the path '" + path + "', which holds " + *trouble);
  return llvm::Error::success();
}

/// A triple's vendor can be any text, and here it becomes part of file names.
llvm::Error checkTriple(StringRef triple) {
  if (triple.contains('/') || shellWord(triple) != triple)
    return failure("'" + triple + "' cannot be part of a tool's name");
  return llvm::Error::success();
}

/// Finds now what would otherwise stop the first compilation, deep in a build system's log.
llvm::Error checkFlags(const Invocation &invocation) {
  const CommandLine &line = invocation.line;
  if (line.target())
    return failure("the flags name a target too; give it only as TRIPLE");
  if (std::vector<size_t> inputs = line.inputPlaces(); !inputs.empty())
    return failure("'" + line.arguments()[inputs.front()] + "' is not a compiler flag");
  if (std::optional<StringRef> flag = line.outputFlag())
    return failure("'" + *flag + "' cannot go into every call, since it says what one is to make");
  if (std::string sysroot = invocation.libraries.sysroot(); !sysroot.starts_with('/'))
    return failure("--sysroot needs an absolute path, since builds run in other folders");
  if (llvm::Error error = checkHeaders(invocation.libraries))
    return error;
  std::vector<std::string> words = line.arguments();
  words.insert(words.end(), {"-Qunused-arguments", "-fdriver-only", "-c", "-xc", "/dev/null"});
  Invocation trial{llvm::cantFail(CommandLine::parse(std::move(words))), invocation.language,
                   invocation.target, invocation.tree, invocation.libraries};
  Planner planner(trial);
  return makePlan(planner).takeError();
}

llvm::Expected<std::string> absoluteFolder(const std::string &folder) {
  std::error_code error;
  std::filesystem::path path = std::filesystem::absolute(folder, error);
  if (!error)
    path = std::filesystem::weakly_canonical(path, error);
  if (error)
    return llvm::createFileError(folder, error);
  return StringRef(path.string()).rtrim('/').str();
}

/// ferry follows an absolute link inside the sysroot, but CMake follows it on the host.
void warnOfAbsoluteLinks(const Device &device) {
  if (std::optional<std::string> link = device.findAbsoluteLink())
    llvm::WithColor::warning(llvm::errs(), "ferry")
        << "CMake's find_library misses absolute links such as '" << *link
        << "', or takes the static library instead; copy the sysroot with "
           "'rsync --copy-unsafe-links'\n";
}

void printNextSteps(const Toolchain &toolchain) {
  auto file = [&](const char *name) { return shellWord(toolchain.folder + "/" + name); };
  llvm::outs() << llvm::formatv(R"(The toolchain is ready. In your project's folder, type one of:
  cmake -B build --toolchain {0}
  meson setup build --cross-file {1}
  . {2} && ./configure --host={3}
  . {2} && make CC={3}-cc
)",
                                file("toolchain.cmake"), file("meson.ini"), file("env.sh"),
                                toolchain.triple);
}

llvm::Error writeToolchain(const Toolchain &toolchain) {
  if (llvm::Error error = checkTriple(toolchain.triple))
    return error;
  for (const std::string &path :
       {toolchain.folder, toolchain.invocation.tree.executable(), toolchain.libraries().sysroot()})
    if (llvm::Error error = checkPath(path))
      return error;
  if (llvm::Error error = checkFlags(toolchain.invocation))
    return error;
  GeneratedFiles files;
  for (auto filesFor : {filesForCmake, filesForMeson, filesForShell})
    llvm::append_range(files, filesFor(toolchain));
  return writeGeneratedFiles(toolchain.folder + "/", files);
}

} // namespace

llvm::Expected<int> setUp(const Call &call) {
  llvm::Expected<ParsedOptions> parsed = parseOptions(call, {}, AfterOperand::Verbatim);
  if (!parsed)
    return parsed.takeError();
  if (parsed->wasHelp)
    return 0;
  const std::vector<std::string> &operands = parsed->operands;
  if (operands.size() < 2 || operands[1].starts_with('-'))
    return failure("'ferry setup' needs a triple and then a folder; see 'ferry setup --help'");

  auto flags = expandResponseFiles(call.arguments.take_back(operands.size() - 2));
  if (!flags)
    return flags.takeError();
  llvm::Expected<CommandLine> line = CommandLine::parse(*flags);
  if (!line)
    return line.takeError();
  llvm::Expected<Invocation> invocation =
      resolveInvocation(*line, operands[0], Language::C, Tree::ofThisProcess());
  if (!invocation)
    return invocation.takeError();
  llvm::Expected<std::string> folder = absoluteFolder(operands[1]);
  if (!folder)
    return folder.takeError();

  Toolchain toolchain{operands[0], *folder, *flags, *invocation};
  if (llvm::Error error = writeToolchain(toolchain))
    return error;
  if (const std::optional<Device> &device = invocation->libraries.device())
    warnOfAbsoluteLinks(*device);
  printNextSteps(toolchain);
  return 0;
}

} // namespace ferry
