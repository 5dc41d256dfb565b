#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/link/link.h"

namespace ferry {

/// Makes the link static if nothing asks for a dynamic one; docs/linking.md has the rule. Passing
/// `-static` to Clang would also change how it compiles, and precompiled headers would not fit.
void makeStaticUnlessAsked(Link &link, const Invocation &invocation);

/// Build systems follow `-Bstatic -lNAME` with `-Bdynamic`, meaning "as before". In a static link
/// that would bring in libc.so with no loader to load it.
void keepStaticLinkStatic(Link &link);

} // namespace ferry
