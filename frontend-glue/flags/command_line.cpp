#include "frontend-glue/flags/command_line.h"

#include "backends/support/error.h"
#include "clang/Driver/Types.h"
#include "clang/Options/Options.h"
#include "llvm/Support/CommandLine.h"

namespace ferry {

using llvm::StringRef;
using llvm::opt::Arg;
using namespace clang::options;

namespace {

std::vector<std::string> replacementOf(StringRef flag, const FlagRule &rule) {
  llvm::SmallVector<StringRef> parts;
  rule.replacement.split(parts, ' ', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  std::vector<std::string> words(parts.begin(), parts.end());
  if (rule.replacement.ends_with('*'))
    words.back() = (parts.back().drop_back() + flag.drop_front(rule.pattern.size() - 1)).str();
  return words;
}

} // namespace

llvm::Expected<std::vector<std::string>> expandResponseFiles(Argv arguments) {
  llvm::BumpPtrAllocator storage;
  llvm::SmallVector<const char *> expanded(arguments);
  llvm::cl::ExpansionContext expansion(storage, llvm::cl::TokenizeGNUCommandLine);
  if (llvm::Error error = expansion.expandResponseFiles(expanded))
    return error;
  return std::vector<std::string>(expanded.begin(), expanded.end());
}

CommandLine::CommandLine(std::vector<std::string> arguments) : strings(std::move(arguments)) {
  // Clang's driver parses the arguments again, and reports what is wrong with them then.
  unsigned missingIndex = 0;
  unsigned missingCount = 0;
  parsed = std::make_unique<llvm::opt::InputArgList>(clang::getDriverOptTable().ParseArgs(
      pointersTo(strings), missingIndex, missingCount, llvm::opt::Visibility(ClangOption)));
}

llvm::Expected<CommandLine> CommandLine::parse(std::vector<std::string> arguments) {
  CommandLine line(std::move(arguments));
  for (const Arg *unknown : line.options().filtered_reverse(OPT_UNKNOWN)) {
    StringRef count = unknown->getValue();
    if (!count.consume_front("-j"))
      continue;
    std::vector<std::string> rest = line.strings;
    auto flag = rest.begin() + unknown->getIndex();
    bool isSeparate = count.empty() && flag + 1 != rest.end();
    unsigned jobs = 0;
    if ((isSeparate ? StringRef(flag[1]) : count).getAsInteger(10, jobs) || jobs == 0)
      return failure("'-j' takes a number of jobs, 1 or more");
    rest.erase(flag, flag + (isSeparate ? 2 : 1));
    llvm::Expected<CommandLine> result = parse(std::move(rest));
    if (result)
      result->jobs = jobs;
    return result;
  }
  return line;
}

llvm::Expected<CommandLine> CommandLine::rewritten(llvm::ArrayRef<FlagRule> rules) const {
  std::vector<std::string> result = strings;
  std::vector<std::string> warnings = ruleWarnings;
  // Backwards, so that dropping a flag leaves the places of those before it as they are.
  for (const Arg *argument : llvm::reverse(options())) {
    StringRef flag = strings[argument->getIndex()];
    const auto *rule =
        llvm::find_if(rules, [&](const FlagRule &r) { return matchesPattern(r.pattern, flag); });
    if (rule == rules.end() || argument->getOption().matches(OPT_INPUT))
      continue;
    if (rule->action == FlagRule::Refuse)
      return failure("'" + flag + "' is not supported: " + rule->reason);
    std::string warning = ("'" + flag + "': " + rule->reason).str();
    if (rule->action == FlagRule::Warn && !llvm::is_contained(warnings, warning))
      warnings.insert(warnings.begin(), warning);
    std::vector<std::string> words = replacementOf(flag, *rule);
    result.insert(result.erase(result.begin() + argument->getIndex()), words.begin(), words.end());
  }
  CommandLine line(std::move(result));
  line.jobs = jobs;
  line.ruleWarnings = std::move(warnings);
  return line;
}

CommandLine CommandLine::without(llvm::function_ref<bool(const Arg &)> isUnwanted) const {
  std::vector<std::string> result = strings;
  size_t end = result.size();
  for (const Arg *argument : llvm::reverse(options())) {
    if (isUnwanted(*argument))
      result.erase(result.begin() + argument->getIndex(), result.begin() + static_cast<long>(end));
    end = argument->getIndex();
  }
  CommandLine line(std::move(result));
  line.jobs = jobs;
  line.ruleWarnings = ruleWarnings;
  return line;
}

std::vector<size_t> CommandLine::inputPlaces() const {
  std::vector<size_t> places;
  for (const Arg *input : options().filtered(OPT_INPUT))
    places.push_back(input->getIndex());
  return places;
}

std::optional<StringRef> CommandLine::outputFlag() const {
  if (const Arg *flag = options().getLastArgNoClaim(OPT_Action_Group, OPT_M, OPT_MM, OPT_o))
    return flag->getSpelling();
  return std::nullopt;
}

std::optional<StringRef> CommandLine::outputPath() const {
  if (const Arg *flag = options().getLastArgNoClaim(OPT_o))
    return flag->getValue();
  return std::nullopt;
}

bool CommandLine::hasPreprocessedInput() const {
  namespace types = clang::driver::types;
  const Arg *language = options().getLastArgNoClaim(OPT_x);
  StringRef ending = options().getLastArgValue(OPT_INPUT).rsplit('.').second;
  types::ID type = language ? types::lookupTypeForTypeSpecifier(language->getValue())
                            : types::lookupTypeForExtension(ending);
  return type != types::TY_INVALID && types::getPreprocessedType(type) == types::TY_INVALID;
}

CommandLine CommandLine::withStandardsOf(bool isCxx) const {
  return without([&](const Arg &flag) {
    return flag.getOption().matches(OPT_std_EQ) &&
           StringRef(flag.getValue()).contains("++") != isCxx;
  });
}

std::optional<StringRef> CommandLine::target() const {
  if (const Arg *flag = options().getLastArg(OPT_target))
    return flag->getValue();
  return std::nullopt;
}

Flags CommandLine::machineFlags() const {
  Flags flags;
  for (const Arg *argument : options()) {
    std::string name = argument->getOption().getPrefixedName().str();
    if (name.starts_with("-m"))
      flags.push_back({name, argument->getNumValues() ? argument->getValue() : "",
                       argument->getAsString(options())});
  }
  return flags;
}

bool CommandLine::has(StringRef spelling) const {
  return llvm::any_of(options(),
                      [&](const Arg *flag) { return strings[flag->getIndex()] == spelling; });
}

} // namespace ferry
