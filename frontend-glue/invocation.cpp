#include "frontend-glue/invocation.h"

#include "frontend-glue/flag_rules.h"
#include "clang/Options/Options.h"

namespace ferry {
namespace {

using namespace clang::options;

std::optional<UserSysroot> findUserSysroot(const CommandLine &line, const Target &row,
                                           const Tree &tree) {
  const llvm::opt::Arg *flag = line.options().getLastArg(OPT__sysroot_EQ);
  if (!flag || !usesInstalledTarget(line) || tree.isOwnSysroot(flag->getValue()))
    return std::nullopt;
  return UserSysroot(flag->getValue(), row);
}

} // namespace

std::string sysrootOf(const Invocation &invocation) {
  return invocation.line.options().getLastArgValue(OPT__sysroot_EQ, invocation.ownSysroot()).str();
}

bool usesInstalledTarget(const CommandLine &line) {
  return !line.options().hasArg(OPT__sysroot_EQ) || !line.options().hasArg(OPT_resource_dir);
}

llvm::Expected<Invocation> resolveInvocation(const CommandLine &written, llvm::StringRef triple,
                                             Language language, Tree tree) {
  llvm::Expected<const Target &> named = findTarget(triple);
  if (!named)
    return named.takeError();
  llvm::Expected<CommandLine> line = applyFlagRules(written, *named);
  if (!line)
    return line.takeError();
  llvm::Expected<ResolvedTarget> target = resolveTarget({&*named, line->machineFlags()});
  if (!target)
    return target.takeError();
  std::optional<UserSysroot> userSysroot = findUserSysroot(*line, *target->row, tree);
  return Invocation{std::move(*line), language, std::move(*target), std::move(tree),
                    std::move(userSysroot)};
}

} // namespace ferry
