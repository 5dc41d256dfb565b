#include "frontend-glue/flags/command_line.h"

#include "backends/support/error.h"
#include "clang/Driver/Types.h"
#include "clang/Options/Options.h"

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

bool isJobCount(const Arg *flag) {
  return flag->getOption().matches(OPT_UNKNOWN) && StringRef(flag->getValue()).starts_with("-j");
}

} // namespace

CommandLine::CommandLine(std::vector<std::string> arguments) : strings(std::move(arguments)) {
  // Clang's driver parses the arguments again, and reports what is wrong with them then.
  unsigned missingIndex = 0;
  unsigned missingCount = 0;
  parsed = std::make_unique<llvm::opt::InputArgList>(clang::getDriverOptTable().ParseArgs(
      pointersTo(strings), missingIndex, missingCount, llvm::opt::Visibility(ClangOption)));
  parsedCount = missingCount > 0 ? missingIndex : strings.size();
}

Words CommandLine::argumentsAfter(Edit edit) const {
  std::vector<const Arg *> all(options().begin(), options().end());
  auto startOf = [&](size_t index) {
    return strings.begin() +
           static_cast<long>(index < all.size() ? all[index]->getIndex() : parsedCount);
  };
  Words result(strings.begin(), startOf(0));
  for (auto [index, argument] : llvm::enumerate(all)) {
    Words words(startOf(index), startOf(index + 1));
    edit(*argument, words);
    llvm::move(words, std::back_inserter(result));
  }
  result.insert(result.end(), startOf(all.size()), strings.end());
  return result;
}

CommandLine CommandLine::edited(Edit edit) const {
  CommandLine line(argumentsAfter(edit));
  line.jobs = jobs;
  line.ruleWarnings = ruleWarnings;
  return line;
}

llvm::Expected<CommandLine> CommandLine::parse(std::vector<std::string> arguments) {
  CommandLine line(std::move(arguments));
  if (llvm::none_of(line.options(), isJobCount))
    return line;
  // To Clang, the number in `-j N` is an input.
  Words counts;
  CommandLine rest = line.edited([&](const Arg &argument, Words &words) {
    if (!counts.empty() && counts.back().empty())
      counts.back() = std::exchange(words, {}).front();
    else if (isJobCount(&argument))
      counts.push_back(std::exchange(words, {}).front().substr(2));
  });
  for (StringRef count : counts)
    if (count.getAsInteger(10, rest.jobs.emplace()) || rest.jobs == 0U)
      return failure("'-j' takes a number of jobs, 1 or more");
  return rest;
}

llvm::Expected<CommandLine> CommandLine::rewritten(llvm::ArrayRef<FlagRule> rules) const {
  std::string refusal;
  Words warnings;
  CommandLine line = edited([&](const Arg &argument, Words &words) {
    std::string flag = words.front();
    const auto *rule =
        llvm::find_if(rules, [&](const FlagRule &r) { return matchesPattern(r.pattern, flag); });
    if (rule == rules.end() || argument.getOption().matches(OPT_INPUT))
      return;
    if (rule->action == FlagRule::Refuse)
      refusal = "'" + flag + "' is not supported: " + rule->reason.str();
    if (rule->action == FlagRule::Warn)
      warnings.push_back("'" + flag + "': " + rule->reason.str());
    Words replacement = replacementOf(flag, *rule);
    words.insert(words.erase(words.begin()), replacement.begin(), replacement.end());
  });
  if (!refusal.empty())
    return failure(refusal);
  for (const std::string &warning : warnings)
    if (!llvm::is_contained(line.ruleWarnings, warning))
      line.ruleWarnings.push_back(warning);
  return line;
}

CommandLine CommandLine::without(llvm::function_ref<bool(const Arg &)> isUnwanted) const {
  return edited([&](const Arg &argument, Words &words) {
    if (isUnwanted(argument))
      words.clear();
  });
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

Words CommandLine::linkerWords() const {
  Words words;
  for (const Arg *argument :
       options().filtered(OPT_INPUT, OPT_l, OPT_L, OPT_Wl_COMMA, OPT_Xlinker)) {
    const llvm::opt::Option &option = argument->getOption();
    if (option.matches(OPT_l) || option.matches(OPT_L))
      words.push_back((option.getPrefixedName() + argument->getValue()).str());
    else
      llvm::append_range(words, argument->getValues());
  }
  return words;
}

bool CommandLine::has(StringRef spelling) const {
  return llvm::any_of(options(),
                      [&](const Arg *flag) { return strings[flag->getIndex()] == spelling; });
}

} // namespace ferry
