#pragma once

#include "frontend-glue/invocation.h"

namespace ferry {

/// The whole command line for Clang's driver: ferry's defaults, then the user's arguments.
std::vector<std::string> clangArguments(const Invocation &invocation);

/// The user's `--sysroot`, or else the target's own.
std::string sysrootOf(const Invocation &invocation);

/// False if the user names both a sysroot and a resource folder, as the sysroot recipes do.
bool usesInstalledTarget(const CommandLine &line);

} // namespace ferry
