#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace llvm::sys::fs {

/// The file that a write to `path` reaches. It need not exist. A link under /proc is not followed.
/// Defined in patches/files/write-through-links.patch, so that ferry and LLVM's tools agree.
std::string followOutputLinks(StringRef path);

} // namespace llvm::sys::fs

namespace ferry {

/// Fails if a regular file is in both lists, under whatever names.
llvm::Error checkNoneIsInput(llvm::ArrayRef<std::string> outputs,
                             llvm::ArrayRef<std::string> inputs);

} // namespace ferry
