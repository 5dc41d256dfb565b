#pragma once

#include "driver/commands.h"
#include "frontend-glue/flags/command_line.h"

namespace ferry {

/// The call's arguments as a compiler's, with response files expanded.
llvm::Expected<CommandLine> readCommandLine(const Call &call);

/// From `--target`, the program's name or FERRY_TARGET, in that order. Empty if none has one.
llvm::StringRef chosenTriple(const Call &call, const CommandLine &line);

} // namespace ferry
