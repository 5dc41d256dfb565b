#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/link/link.h"

namespace ferry {

/// Fails, naming the flag, if the link needs a runtime library that the row lacks.
llvm::Error checkRuntimes(const Link &link, const Invocation &invocation);

} // namespace ferry
