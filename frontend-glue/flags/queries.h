#pragma once

#include "frontend-glue/flags/invocation.h"

#include <optional>

namespace ferry {

/// The first line of `--version`.
std::string versionLine();

/// The answer to a flag such as `-dumpmachine`, if Clang lacks it or would answer it wrongly.
std::optional<std::string> answerQuery(const Invocation &invocation);

} // namespace ferry
