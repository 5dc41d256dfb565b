#include "frontend-glue/clang_arguments.h"

#include "frontend-glue/libc.h"
#include "clang/Options/Options.h"

namespace ferry {
namespace {

using namespace clang::options;

/// Each of these overrides a default that Debian or the host would otherwise set.
std::vector<std::string> defaultArguments(const Invocation &invocation) {
  const Tree &tree = invocation.tree;
  std::vector<std::string> arguments{
      "--no-default-config",
      "--cuda-path-ignore-env",
      "--sysroot=" + tree.sysroot(invocation.row().triple),
      "-resource-dir=" + tree.resourceFolder(invocation.row().triple),
      "-fuse-ld=lld",
      // Clang insists on an executable file here.
      "--ld-path=" + tree.executable(),
  };
  llvm::append_range(arguments, libcOf(invocation.row()).clangFlags(invocation));
  llvm::append_range(arguments, invocation.target.clangFlags);
  return arguments;
}

} // namespace

std::vector<std::string> clangArguments(const Invocation &invocation) {
  std::vector<std::string> arguments{invocation.tree.executable()};
  if (invocation.language == Language::Cxx)
    arguments.emplace_back("--driver-mode=g++");
  arguments.emplace_back("--start-no-unused-arguments");
  llvm::append_range(arguments, defaultArguments(invocation));
  arguments.emplace_back("--end-no-unused-arguments");

  // Clang knows the row by its LLVM triple, whatever the user called it.
  size_t firstOfUser = arguments.size();
  llvm::append_range(arguments, invocation.line.arguments());
  llvm::StringRef llvmTriple = invocation.row().llvmTriple;
  for (const llvm::opt::Arg *flag : invocation.line.options().filtered(OPT_target)) {
    std::string *place = &arguments[firstOfUser + flag->getIndex()];
    if (*place == "-target")
      place[1] = llvmTriple;
    else
      *place = ("--target=" + llvmTriple).str();
  }
  // Clang would call these unused. It passes over an empty argument.
  for (const llvm::opt::Arg *flag : invocation.line.options().filtered(OPT_specs_EQ, OPT_specs))
    if (libcOf(invocation.row()).standsInForSpecs(flag->getValue()))
      std::fill_n(&arguments[firstOfUser + flag->getIndex()],
                  flag->getOption().matches(OPT_specs) ? 2 : 1, "");
  return arguments;
}

std::string sysrootOf(const Invocation &invocation) {
  std::string own = invocation.tree.sysroot(invocation.row().triple);
  return invocation.line.options().getLastArgValue(OPT__sysroot_EQ, own).str();
}

bool usesInstalledTarget(const CommandLine &line) {
  return !line.options().hasArg(OPT__sysroot_EQ) || !line.options().hasArg(OPT_resource_dir);
}

} // namespace ferry
