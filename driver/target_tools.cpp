// `as`, `cpp` and `ld`: the GNU tools that need a target, as translations of their command lines.

#include "backends/backend.h"
#include "backends/tools_arguments.h"
#include "driver/compile.h"
#include "frontend-glue/plan.h"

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
  if (name.starts_with("--gdwarf"))
    return {("-gdwarf-" + name.take_back()).str()};
  if (name == "--warn")
    return {};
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

/// GNU as reads its inputs as one text. Including them keeps their names in messages.
llvm::Error joinInputs(Words &words, const std::vector<size_t> &places) {
  std::string text;
  llvm::raw_string_ostream out(text);
  for (size_t place : places) {
    out << ".include \"";
    out.write_escaped(words[place] == "-" ? "/dev/stdin" : words[place]) << "\"\n";
  }
  for (size_t place : llvm::reverse(places))
    words.erase(words.begin() + static_cast<long>(place));
  return fileInMemory(text).moveInto(words.emplace_back());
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
    words.emplace_back("-L=/lib");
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
  Words words = line->arguments();
  std::vector<size_t> inputs = line->inputPlaces();
  if (inputs.empty())
    words.emplace_back("-");
  if (inputs.size() > 1)
    if (llvm::Error error = joinInputs(words, inputs))
      return error;
  return compileWith(call, words);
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
