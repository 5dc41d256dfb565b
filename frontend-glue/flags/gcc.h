#pragma once

#include "llvm/Option/Arg.h"

namespace ferry {

/// Whether this is a flag of GCC's that Clang would reject or warn about, and that only steers
/// GCC's optimizer or its messages. Leaving it out changes no result of a valid program.
bool isHarmlessGccFlag(const llvm::opt::Arg &flag);

/// Whether `-fNAME` only steers GCC's passes or its reports.
bool isGccTuning(llvm::StringRef name);

} // namespace ferry
