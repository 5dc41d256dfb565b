#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace ferry {

/// Fails if this is a link for a GPU, of files that the linker would join into wrong code.
llvm::Error checkGpuLink(llvm::ArrayRef<std::string> command);

} // namespace ferry
