#pragma once

#include "frontend-glue/flags/invocation.h"

namespace ferry {

/// The whole command line for Clang's driver: ferry's defaults, then the user's arguments.
std::vector<std::string> clangArguments(const Invocation &invocation);

// Parts of it, which the command lines for a GPU have too.

/// The program's name, and the language that it drives.
std::vector<std::string> clangProgram(const Invocation &invocation);
/// Keep Clang to ferry's files, away from the host's configuration.
std::vector<std::string> treeFlags(const Invocation &invocation);
std::vector<std::string> ownLinkerFlags(const Tree &tree);
/// Clang's own limit of 2048 guards a smaller stack than ferry's. Its counters have 16 bits.
constexpr const char *bracketDepthFlag = "-fbracket-depth=65535";

} // namespace ferry
