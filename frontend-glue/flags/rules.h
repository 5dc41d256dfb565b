#pragma once

#include "backends/target/target.h"
#include "frontend-glue/flags/command_line.h"

namespace ferry {

/// Applies the rules of the target's back end, then those that hold for every target.
llvm::Expected<CommandLine> applyFlagRules(const CommandLine &line, const Target &target);

} // namespace ferry
