#include "frontend-glue/plan/clang_arguments.h"

#include "backends/target/backend.h"
#include "frontend-glue/libc/libc.h"
#include "clang/Options/Options.h"

namespace ferry {
namespace {

using namespace clang::options;

bool isOptimized(const CommandLine &line) {
  const llvm::opt::Arg *level = line.options().getLastArgNoClaim(OPT_O_Group);
  return level && !level->getOption().matches(OPT_O0);
}

/// Whether this is one of the words that flag_rules.cpp puts in the place of a flag of GCC's.
bool setsGccAttribute(llvm::StringRef word) {
  return word == "-Xclang=-default-function-attr" || word.starts_with("-Xclang=gcc-");
}

/// Each of these overrides a default that Debian or the host would otherwise set.
std::vector<std::string> defaultArguments(const Invocation &invocation) {
  std::vector<std::string> arguments = treeFlags(invocation);
  llvm::append_range(arguments, ownLinkerFlags(invocation.tree));
  arguments.emplace_back(bracketDepthFlag);
  llvm::append_range(arguments, libcOf(invocation.row()).clangFlags(invocation));
  llvm::append_range(arguments, invocation.target.clangFlags);
  const Backend &backend = backendOf(invocation.row());
  if (invocation.line.options().hasArg(OPT_g_Group))
    llvm::append_range(arguments, backend.debugInfoFlags(invocation.row()));
  if (!isOptimized(invocation.line))
    llvm::append_range(arguments, backend.unoptimizedFlags());
  return arguments;
}

} // namespace

std::vector<std::string> clangProgram(const Invocation &invocation) {
  std::vector<std::string> arguments{invocation.tree.executable()};
  if (invocation.language == Language::Cxx)
    arguments.emplace_back("--driver-mode=g++");
  return arguments;
}

std::vector<std::string> treeFlags(const Invocation &invocation) {
  return {"--no-default-config", "--cuda-path-ignore-env", "--sysroot=" + sysrootOf(invocation),
          "-resource-dir=" + invocation.tree.resourceFolder(invocation.row().triple)};
}

std::vector<std::string> ownLinkerFlags(const Tree &tree) {
  // Clang insists on an executable file here.
  return {"-fuse-ld=lld", "--ld-path=" + tree.executable()};
}

std::vector<std::string> clangArguments(const Invocation &invocation) {
  std::vector<std::string> arguments = clangProgram(invocation);
  arguments.emplace_back("--start-no-unused-arguments");
  llvm::append_range(arguments, defaultArguments(invocation));
  // Clang would call these unused when it assembles, and the user did not write them.
  std::vector<std::string> given = invocation.line.arguments();
  for (std::string &word : given)
    if (setsGccAttribute(word))
      arguments.push_back(std::exchange(word, ""));
  arguments.emplace_back("--end-no-unused-arguments");

  // Clang knows the row by its LLVM triple, whatever the user called it.
  size_t firstOfUser = arguments.size();
  llvm::append_range(arguments, given);
  llvm::StringRef llvmTriple = invocation.row().llvmTriple;
  for (const llvm::opt::Arg *flag : invocation.line.options().filtered(OPT_target)) {
    std::string *place = &arguments[firstOfUser + flag->getIndex()];
    if (*place == "-target")
      place[1] = llvmTriple;
    else
      *place = ("--target=" + llvmTriple).str();
  }
  const Respellings &respellings = invocation.target.respellings;
  for (const llvm::opt::Arg *flag : invocation.line.options().filtered(OPT_march_EQ, OPT_mcpu_EQ)) {
    std::string &word = arguments[firstOfUser + flag->getIndex()];
    if (respellings.contains(word))
      word = respellings.at(word);
  }
  // Clang would call these unused. It passes over an empty argument.
  for (const llvm::opt::Arg *flag : invocation.line.options().filtered(OPT_specs_EQ, OPT_specs))
    if (libcOf(invocation.row()).standsInForSpecs(flag->getValue()))
      std::fill_n(&arguments[firstOfUser + flag->getIndex()],
                  flag->getOption().matches(OPT_specs) ? 2 : 1, "");
  return arguments;
}

} // namespace ferry
