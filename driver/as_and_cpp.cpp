// `as` and `cpp`: GNU tools that need a target, as translations of their command lines.

#include "backends/binutils/arguments.h"
#include "backends/target/backend.h"
#include "driver/compile.h"
#include "frontend-glue/plan/outputs.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {
namespace {

using llvm::StringRef;

llvm::Expected<int> compileWith(const Call &call, const Words &words) {
  return compileC({call.command, call.tripleInName, pointersTo(words)});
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
  words = line.argumentsAfter([&](const llvm::opt::Arg &argument, Words &own) {
    if (llvm::binary_search(places, argument.getIndex()))
      own.clear();
  });
  if (llvm::Error error = fileInMemory(text).moveInto(words.emplace_back()))
    return error;
  return words;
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

} // namespace ferry
