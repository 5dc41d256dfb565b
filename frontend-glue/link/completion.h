#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/link/link.h"

namespace ferry {

/// Turns the link that Clang's driver planned into ferry's. Fails if it would use libraries that
/// are missing or that do not fit the flags.
llvm::Error completeLink(Link &link, const Invocation &invocation);

} // namespace ferry
