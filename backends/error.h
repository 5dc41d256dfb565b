#pragma once

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace ferry {

/// An error whose message is shown to the user as it stands.
inline llvm::Error failure(const llvm::Twine &message) {
  return llvm::createStringError(message);
}

} // namespace ferry
