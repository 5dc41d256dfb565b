#include "frontend-glue/flags/invocation.h"

#include "backends/target/backend.h"
#include "backends/target/object_cpu.h"
#include "sysroots/locate/links.h"
#include "frontend-glue/flags/rules.h"
#include "frontend-glue/link/link.h"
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

/// A device's start files were built for its CPU, which may be older than the row's.
Flags defaultsOfDevice(const UserSysroot &device, const Target &row) {
  std::string startFile = findLibrary(":crt1.o", device.libraryFolders(), device.path());
  Flags flags = olderCpuOf(resolveInSysroot(device.path(), startFile), row);
  for (Flag &flag : flags)
    flag.asWritten += " (as in " + startFile + ")";
  return flags;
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
  TargetRequest request{&*named, line->machineFlags()};
  request.defaults = backendOf(*named).flagsInName(*named, triple.split('-').first, request.flags);
  llvm::Expected<ResolvedTarget> target = resolveTarget(request);
  if (target && !cpuFlag(request.flags) && !cpuFlag(request.defaults)) {
    if (std::optional<UserSysroot> device = findUserSysroot(*line, *target->row, tree)) {
      llvm::append_range(request.defaults, defaultsOfDevice(*device, *target->row));
      target = resolveTarget(request);
    }
  }
  if (!target)
    return target.takeError();
  std::optional<UserSysroot> userSysroot = findUserSysroot(*line, *target->row, tree);
  return Invocation{std::move(*line), language, std::move(*target), std::move(tree),
                    std::move(userSysroot)};
}

} // namespace ferry
