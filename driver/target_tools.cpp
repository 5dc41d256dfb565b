// `as`, `cpp` and `ld`: the GNU tools that need a target, as translations of their command lines.

#include "backends/target/backend.h"
#include "backends/binutils/arguments.h"
#include "driver/compile.h"
#include "frontend-glue/plan/outputs.h"
#include "frontend-glue/plan/plan.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {
namespace {

using llvm::StringRef;
using Words = std::vector<std::string>;

llvm::Expected<int> compileWith(const Call &call, const Words &words) {
  return compileC({call.command, call.tripleInName, ToolArguments{words}.pointers()});
}

/// Spells a flag of GNU as for the compiler. `takeValue` consumes the next word.
Words translateAssemblerFlag(StringRef flag, llvm::function_ref<std::string()> takeValue) {
  auto [name, joined] = flag.split('=');
  auto value = [&] { return joined.empty() ? takeValue() : joined.str(); };
  if (name == "--defsym" || name == "-defsym")
    return {"-Wa,--defsym," + value()};
  if (name == "--debug-prefix-map")
    return {"-fdebug-prefix-map=" + value()};
  if (name == "--gen-debug")
    return {"-g"};
  if (name == "--nocompress-debug-sections")
    return {"-gz=none"};
  // GNU's ignores -D, which for the compiler would take the next word.
  if (name == "--warn" || name == "--gdwarf-sections" || name == "-D")
    return {};
  if (name.ltrim('-').starts_with("gdwarf") && name.starts_with('-'))
    return {("-gdwarf-" + name.take_back()).str()};
  if (name == "--")
    return {"-"};
  bool isForDriver = name == "--target" || name == "--version" || name == "--help";
  if ((name.starts_with("--") && !isForDriver) || name == "-W" || name == "-L" ||
      name.starts_with("-a"))
    return {("-Wa," + flag).str()};
  return {flag.str()};
}

Words translateAssemblerFlags(const Words &flags) {
  // Like GNU as, and unlike the compiler, write a.out and expand macros for fixed addresses.
  Words words{"-c", "-o", "a.out", "-fno-pic", "-x", "assembler"};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    auto takeValue = [&] { return flag + 1 == flags.end() ? "" : *++flag; };
    llvm::append_range(words, translateAssemblerFlag(*flag, takeValue));
  }
  return words;
}

/// Tells the assembler which file follows, for its messages and for debug information.
std::string lineMarker(StringRef path) {
  std::string name = path == "-" ? "<stdin>" : path.str();
  // The assembler would not undo an escape.
  std::ranges::replace_if(
      name, [](char letter) { return StringRef("\"\\\n").contains(letter); }, '?');
  return "# 1 \"" + name + "\"\n";
}

/// GNU as reads its inputs as one text, so this replaces those of `line` with one file.
llvm::Expected<Words> withJoinedInputs(const CommandLine &line) {
  Words words = line.arguments();
  std::vector<size_t> places = line.inputPlaces();
  if (places.empty())
    words.emplace_back("-");
  if (places.size() < 2)
    return words;
  if (llvm::Error error = protectInputs(line))
    return error;
  std::string text;
  for (size_t place : places) {
    auto file = llvm::MemoryBuffer::getFileOrSTDIN(words[place]);
    if (!file)
      return llvm::createFileError(words[place], file.getError());
    StringRef contents = (*file)->getBuffer();
    contents.consume_front("\xEF\xBB\xBF");
    text += (lineMarker(words[place]) + contents + "\n").str();
  }
  for (size_t place : llvm::reverse(places))
    words.erase(words.begin() + static_cast<long>(place));
  if (llvm::Error error = fileInMemory(text).moveInto(words.emplace_back()))
    return error;
  return words;
}

/// The value of `-m` with which the compiler links for this target.
llvm::Expected<std::string> emulationOf(StringRef triple) {
  llvm::Expected<Invocation> invocation =
      resolveInvocation(llvm::cantFail(CommandLine::parse({"-r", "/dev/null"})), triple,
                        Language::C, Tree::ofThisProcess());
  if (!invocation)
    return invocation.takeError();
  llvm::Expected<Plan> plan = makePlan(*invocation);
  if (!plan)
    return plan.takeError();
  const Words &link = plan->stages.back().back().back().command;
  auto flag = llvm::find(link, "-m");
  return flag == link.end() ? "" : flag[1];
}

/// Where libraries are: in the device's sysroot if `words` name one, and otherwise in the row's.
Words libraryFolders(const Words &words, const Target &row) {
  if (std::optional<std::string> root = ToolArguments{words}.takeLastValue({"--sysroot"}))
    return UserSysroot(*root, row).libraryFolders();
  return {"=/lib"};
}

/// Gives LLD what a GNU ld built for one target knows by itself.
llvm::Error addTargetDefaults(Words &words, StringRef triple) {
  llvm::Expected<const Target &> target = findTarget(triple);
  if (!target)
    return target.takeError();
  std::string sysroot = Tree::ofThisProcess().sysroot(target->triple);
  Words defaults{"--sysroot=" + sysroot, "--undefined-version"};
  // LLD takes the machine from the first object file, and raw data names none.
  if (llvm::any_of(words, [](StringRef word) { return word.ends_with("binary"); })) {
    llvm::Expected<std::string> emulation = emulationOf(triple);
    if (!emulation)
      return emulation.takeError();
    if (!emulation->empty())
      defaults.insert(defaults.end(), {"-m", *emulation});
  }
  if (!llvm::is_contained(words, "-nostdlib"))
    for (const std::string &folder : libraryFolders(words, *target))
      words.push_back("-L" + folder);
  words.insert(words.begin(), defaults.begin(), defaults.end());
  return llvm::Error::success();
}

} // namespace

llvm::Expected<int> assemble(const Call &call) {
  llvm::Expected<Words> flags = expandResponseFiles(call.arguments);
  if (!flags)
    return flags.takeError();
  llvm::Expected<CommandLine> line = CommandLine::parse(translateAssemblerFlags(*flags));
  if (!line)
    return line.takeError();
  // The compiler reports a target that is missing or unknown.
  if (auto target = findTarget(chosenTriple(call, *line)))
    line = llvm::cantFail(line->rewritten(backendOf(*target).assemblerFlagRules()));
  else
    llvm::consumeError(target.takeError());
  llvm::Expected<Words> words = withJoinedInputs(*line);
  if (!words)
    return words.takeError();
  return compileWith(call, *words);
}

llvm::Expected<int> preprocess(const Call &call) {
  llvm::Expected<CommandLine> line = readCommandLine(call);
  if (!line)
    return line.takeError();
  Words words = line->arguments();
  if (std::vector<size_t> files = line->inputPlaces(); files.size() == 2)
    words.insert(words.begin() + static_cast<long>(files[1]), "-o");
  words.insert(words.begin(), "--driver-mode=cpp");
  return compileWith(call, words);
}

llvm::Expected<int> linkDirectly(const Call &call) {
  Words words;
  if (llvm::Error error = expandResponseFiles(call.arguments).moveInto(words))
    return error;
  std::string triple = call.tripleInName.str();
  if (StringRef first = words.empty() ? StringRef() : words[0]; first.consume_front("--target=")) {
    triple = first.str();
    words.erase(words.begin());
  }
  if (!triple.empty())
    if (llvm::Error error = addTargetDefaults(words, triple))
      return error;
  words.insert(words.begin(), "ld");
  return runLinker(ToolArguments{words}.pointers());
}

} // namespace ferry
