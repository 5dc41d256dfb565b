#pragma once

#include "backends/binutils/tools.h"

namespace ferry {

/// Keeps LLD on one thread if this link is too small to repay starting more. `--threads` and
/// ThinLTO's jobs are not affected.
void chooseLinkerThreads(Argv argv);

} // namespace ferry
