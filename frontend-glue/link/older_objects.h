#pragma once

#include "frontend-glue/flags/invocation.h"

namespace ferry {

/// Warns if it looks as though the flags that name the CPU were left out of the link: every object
/// is for a CPU that cannot run the row's libraries. One old object among newer ones is no sign.
void warnOfOlderObjects(const Invocation &invocation);

} // namespace ferry
