#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <string>

namespace ferry {

/// Reports the files of a link for a GPU that the linker would join into wrong code, and then
/// returns false. Any other link passes.
bool checkGpuLink(llvm::ArrayRef<std::string> command);

} // namespace ferry
