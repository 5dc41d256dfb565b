#include "frontend-glue/flag_rules.h"

#include "backends/backend.h"

namespace ferry {
namespace {

constexpr llvm::StringRef ownAssembler = "ferry always uses its own assembler";
constexpr llvm::StringRef ownLinker = "ferry always links with its own LLD";
constexpr llvm::StringRef noPlugins = "ferry is a static executable and loads no plug-ins";
constexpr llvm::StringRef notTheHost = "the CPU of the machine that compiles is not the target's";

constexpr FlagRule commonRules[] = {
    {"-fuse-ld=lld", FlagRule::Replace, ""},
    {"-fuse-ld=*", FlagRule::Refuse, "", ownLinker},
    {"--ld-path=*", FlagRule::Refuse, "", ownLinker},
    {"-fno-integrated-as", FlagRule::Refuse, "", ownAssembler},
    {"-no-integrated-as", FlagRule::Refuse, "", ownAssembler},
    {"-fplugin=*", FlagRule::Refuse, "", noPlugins},
    {"-fpass-plugin=*", FlagRule::Refuse, "", noPlugins},
    {"-march=native*", FlagRule::Refuse, "", notTheHost},
    {"-mcpu=native*", FlagRule::Refuse, "", notTheHost},
    {"-mtune=native", FlagRule::Refuse, "", notTheHost},
    {"--driver-mode=cl", FlagRule::Refuse, "", "ferry takes GCC's style of flags only"},
};

} // namespace

llvm::Expected<CommandLine> applyFlagRules(const CommandLine &line, const Target &target) {
  std::vector<FlagRule> rules = backendOf(target).flagRules();
  llvm::append_range(rules, commonRules);
  llvm::Expected<CommandLine> result = line.rewritten(rules);
  if (!result)
    return result;
  Flags flags = result->machineFlags();
  rules = backendOf(target).flagRulesGiven(target, flags);
  return rules.empty() ? std::move(result) : result->rewritten(rules);
}

} // namespace ferry
