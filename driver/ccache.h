// ccache knows a compiler by the size and the time of the file that it starts, and a call by its
// arguments. These functions keep it from serving the wrong object where that is not enough.

#pragma once

#include "driver/commands.h"
#include "frontend-glue/flags/invocation.h"

namespace ferry {

/// ccache would not know of a change in FERRY_TARGET, and hand out another target's objects. After
/// this failure it starts the compiler again in its own place, and caches nothing.
llvm::Error keepVariableFromCcache(const Call &call, const CommandLine &line);

/// Whether ccache has started one of the scripts of `ferry setup`. A script stays as it is when
/// ferry is upgraded.
bool isHiddenFromCcache(const CommandLine &line);

/// For a call that is hidden from ccache. `build` does the work and returns the exit status.
llvm::Expected<int> buildInSightOfCcache(const Invocation &invocation,
                                         llvm::function_ref<llvm::Expected<int>()> build);

} // namespace ferry
