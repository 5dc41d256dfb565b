// `ferry targets`.

#include "backends/support/error.h"
#include "backends/target/target.h"
#include "driver/json_output.h"
#include "driver/options.h"
#include "frontend-glue/flags/invocation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ferry {
namespace {

namespace json = llvm::json;

constexpr Option options[] = {{"json", nullptr, "print every detail, as JSON"}};

json::Array toJson(llvm::ArrayRef<const Target *> targets, const Tree &tree) {
  json::Array rows;
  for (const Target *target : targets)
    rows.push_back(json::Object{{"triple", target->triple},
                                {"aliases", json::Array(target->aliases)},
                                {"cpu", orNull(target->cpu)},
                                {"fpu", orNull(target->fpu)},
                                {"floatAbi", target->floatAbi},
                                {"abi", target->abi},
                                {"libc", target->libc},
                                {"loader", orNull(target->loader)},
                                {"qemu", orNull(target->qemu)},
                                {"qemuCpu", orNull(target->qemuCpu)},
                                {"sysroot", librariesOf(*target, tree).sysroot()}});
  return rows;
}

void printTable(llvm::ArrayRef<const Target *> targets) {
  auto printLine = [](auto... cells) {
    std::string line = llvm::formatv("{0,-27} {1,-21} {2,-6} {3,-9} {4}", cells...);
    llvm::outs() << llvm::StringRef(line).rtrim() << '\n';
  };
  printLine("TRIPLE", "OLDEST CPU", "FLOAT", "LIBC", "ALIASES");
  for (const Target *target : targets) {
    std::string cpu = target->cpu.empty() ? "from -mcpu" : target->cpu.str();
    if (!target->fpu.empty())
      cpu += " " + target->fpu.str();
    printLine(target->triple, cpu, target->floatAbi, target->libc,
              llvm::join(target->aliases, " "));
  }
}

} // namespace

llvm::Expected<int> listTargets(const Call &call) {
  llvm::Expected<ParsedOptions> parsed = parseOptions(call, options);
  if (!parsed)
    return parsed.takeError();
  if (parsed->wasHelp)
    return 0;
  if (!parsed->operands.empty())
    return failure("'ferry targets' has no use for '" + parsed->operands.front() + "'");

  Tree tree = Tree::ofThisProcess();
  std::vector<const Target *> installed;
  for (const Target &target : allTargets())
    if (librariesOf(target, tree).isInstalled())
      installed.push_back(&target);
  if (installed.empty())
    return failure("this ferry installation is damaged: '" + tree.root() + "' holds no target");
  if (parsed->has("json"))
    printJson(toJson(installed, tree));
  else
    printTable(installed);
  return 0;
}

} // namespace ferry
