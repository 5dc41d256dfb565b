#include "frontend-glue/flags/invocation.h"

#include "backends/target/backend.h"
#include "backends/target/object_cpu.h"
#include "frontend-glue/flags/rules.h"
#include "sysroots/locate/links.h"
#include "clang/Options/Options.h"

namespace ferry {
namespace {

using namespace clang::options;

LibrarySet chooseLibraries(const CommandLine &line, const ResolvedTarget &target,
                           const Tree &tree) {
  LibraryChoice choice{.whyUnfit = target.whyNoLibraries};
  if (const llvm::opt::Arg *flag = line.options().getLastArg(OPT__sysroot_EQ)) {
    choice.sysroot = flag->getValue();
    // Only the recipes name both.
    choice.isBeingBuilt = line.options().hasArg(OPT_resource_dir);
  }
  return librariesOf(*target.row, tree, std::move(choice));
}

/// A device's start files were built for its CPU, which may be older than the row's.
Flags defaultsOfDevice(const Device &device, const Target &row) {
  std::string startFile = device.find("crt1.o");
  Flags flags = olderCpuOf(resolveInSysroot(device.path(), startFile), row);
  for (Flag &flag : flags)
    flag.asWritten += " (as in " + startFile + ")";
  return flags;
}

} // namespace

LibrarySet librariesOf(const Target &row, const Tree &tree, LibraryChoice choice) {
  return {tree,
          {row.triple.str(), row.llvmTriple.str(), row.cpu.str(), row.fpu.str()},
          {row.libc.str(), row.loader.str(), versionOfOwn(row.libc).str()},
          std::move(choice)};
}

llvm::Expected<Invocation> resolveInvocation(const CommandLine &written, llvm::StringRef triple,
                                             Language language, const Tree &tree) {
  llvm::Expected<const Target &> named = findTarget(triple);
  if (!named)
    return named.takeError();
  llvm::Expected<CommandLine> line = applyFlagRules(written, *named);
  if (!line)
    return line.takeError();
  TargetRequest request{&*named, line->machineFlags()};
  request.defaults = backendOf(*named).flagsInName(*named, triple.split('-').first, request.flags);
  llvm::Expected<ResolvedTarget> target = resolveTarget(request);
  if (!target)
    return target.takeError();
  LibrarySet libraries = chooseLibraries(*line, *target, tree);
  if (libraries.device() && !cpuFlag(request.flags) && !cpuFlag(request.defaults)) {
    llvm::append_range(request.defaults, defaultsOfDevice(*libraries.device(), *target->row));
    if (llvm::Error error = resolveTarget(request).moveInto(*target))
      return error;
    libraries = chooseLibraries(*line, *target, tree);
  }
  return Invocation{std::move(*line), language, std::move(*target), tree, std::move(libraries)};
}

} // namespace ferry
