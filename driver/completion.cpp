// `ferry --complete WORD...`: what the last word may become, for the shell's completion. With no
// output, the shell completes file names.

#include "backends/target/target.h"
#include "driver/commands.h"
#include "frontend-glue/flags/invocation.h"

namespace ferry {
namespace {

using llvm::StringRef;

std::vector<std::string> installedTriples(StringRef prefix) {
  Tree tree = Tree::ofThisProcess();
  std::vector<std::string> triples;
  for (const Target &target : allTargets())
    if (librariesOf(target, tree).isInstalled())
      triples.push_back((prefix + target.triple).str());
  return triples;
}

std::vector<std::string> candidatesFor(StringRef word, Argv before) {
  if (word.starts_with("--target="))
    return installedTriples("--target=");
  StringRef previous = before.empty() ? "" : before.back();
  if (previous == "-target" || (previous == "setup" && before.size() == 1))
    return installedTriples("");
  if (!before.empty())
    return word.starts_with("--t") ? std::vector<std::string>{"--target="}
                                   : std::vector<std::string>{};
  if (word.starts_with('-'))
    return {"--help", "--target=", "--version"};
  std::vector<std::string> names;
  for (const Command &command : allCommands())
    if (!command.summary.empty())
      names.push_back(command.name.str());
  return names;
}

} // namespace

llvm::Expected<int> printCompletions(const Call &call) {
  if (call.arguments.empty())
    return 0;
  StringRef word = call.arguments.back();
  for (const std::string &candidate : candidatesFor(word, call.arguments.drop_back()))
    if (candidate.starts_with(word))
      llvm::outs() << candidate << '\n';
  return 0;
}

} // namespace ferry
