#include "frontend-glue/invocation.h"

#include "frontend-glue/flag_rules.h"

namespace ferry {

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
  return Invocation{std::move(*line), language, std::move(*target), std::move(tree)};
}

} // namespace ferry
