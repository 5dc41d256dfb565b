#pragma once

#include "frontend-glue/invocation.h"

namespace ferry {

/// Whether this is a link in which nothing asks for a dynamic one. docs/linking.md has the rule.
bool needsStaticFlag(const Invocation &invocation);

/// Build systems follow `-Bstatic -lNAME` with `-Bdynamic`, meaning "as before". In a static link
/// that would bring in libc.so with no loader to load it.
void keepStaticLinkStatic(std::vector<std::string> &command);

} // namespace ferry
