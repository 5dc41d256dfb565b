#pragma once

#include "llvm/ADT/StringRef.h"

namespace ferry {

/// Makes LLVM set up only this back end's code generator from now on, which saves start-up time.
/// `backend` is a name from the target table.
void useOnlyBackend(llvm::StringRef backend);

} // namespace ferry
