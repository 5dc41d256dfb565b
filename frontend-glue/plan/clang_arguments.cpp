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

/// Whether this is one of the words that flags/rules.cpp puts in the place of a flag of GCC's.
bool setsGccAttribute(llvm::StringRef word) {
  return word == "-Xclang=-default-function-attr" || word.starts_with("-Xclang=gcc-");
}

/// Each of these overrides a default that Debian or the host would otherwise set.
std::vector<std::string> defaultArguments(const Invocation &invocation) {
  std::vector<std::string> arguments = treeFlags(invocation);
  llvm::append_range(arguments, ownLinkerFlags(invocation.tree));
  arguments.emplace_back(bracketDepthFlag);
  llvm::append_range(arguments, libcOf(invocation.libraries).clangFlags(invocation));
  llvm::append_range(arguments, invocation.target.machine.clangFlags);
  const Backend &backend = backendOf(invocation.row());
  if (invocation.line.options().hasArg(OPT_g_Group))
    llvm::append_range(arguments, backend.debugInfoFlags(invocation.row()));
  if (!isOptimized(invocation.line))
    llvm::append_range(arguments, backend.unoptimizedFlags());
  return arguments;
}

/// Changes one of the user's flags into what Clang is to see of it.
void respell(const llvm::opt::Arg &flag, Words &words, const Invocation &invocation) {
  const llvm::opt::Option &option = flag.getOption();
  const Respellings &respellings = invocation.target.machine.respellings;
  // Clang knows the row by its LLVM triple, whatever the user called it.
  if (option.matches(OPT_target))
    words = {"--target=" + invocation.row().llvmTriple.str()};
  else if (auto found = respellings.find(words.front()); found != respellings.end())
    words.front() = found->second;
  // Clang would call these unused.
  else if ((option.matches(OPT_specs_EQ) || option.matches(OPT_specs)) &&
           libcOf(invocation.libraries).standsInForSpecs(flag.getValue()))
    words.clear();
}

} // namespace

std::vector<std::string> clangProgram(const Invocation &invocation) {
  std::vector<std::string> arguments{invocation.tree.executable()};
  if (invocation.language == Language::Cxx)
    arguments.emplace_back("--driver-mode=g++");
  return arguments;
}

std::vector<std::string> treeFlags(const Invocation &invocation) {
  return {"--no-default-config", "--cuda-path-ignore-env",
          "--sysroot=" + invocation.libraries.sysroot(),
          "-resource-dir=" + invocation.libraries.resourceFolder()};
}

std::vector<std::string> ownLinkerFlags(const Tree &tree) {
  // Clang insists on an executable file here.
  return {"-fuse-ld=lld", "--ld-path=" + tree.executable()};
}

std::vector<std::string> clangArguments(const Invocation &invocation) {
  std::vector<std::string> arguments = clangProgram(invocation);
  arguments.emplace_back("--start-no-unused-arguments");
  llvm::append_range(arguments, defaultArguments(invocation));
  Words given = invocation.line.argumentsAfter([&](const llvm::opt::Arg &flag, Words &words) {
    // Clang would call these unused when it assembles, and the user did not write them.
    if (setsGccAttribute(words.front()))
      llvm::append_range(arguments, std::exchange(words, {}));
    else
      respell(flag, words, invocation);
  });
  arguments.emplace_back("--end-no-unused-arguments");
  llvm::append_range(arguments, given);
  return arguments;
}

} // namespace ferry
