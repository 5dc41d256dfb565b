#pragma once

#include "kernel.h"

namespace gputest {

/// A kernel of division, remainder and narrow arithmetic, with its inputs. The seed alone decides
/// both.
GeneratedKernel generateKernel(uint64_t seed);

} // namespace gputest
