#pragma once

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

namespace ferry {

/// An error whose message is shown to the user as it stands.
inline llvm::Error failure(const llvm::Twine &message) {
  return llvm::createStringError(message);
}

/// An error that has been shown already, by Clang.
class ReportedError : public llvm::ErrorInfo<ReportedError> {
public:
  static char ID; // NOLINT(readability-identifier-naming): LLVM's name.
  void log(llvm::raw_ostream &) const override {}
  std::error_code convertToErrorCode() const override { return llvm::inconvertibleErrorCode(); }
};

/// Shows the error to the user, and returns the exit status for it.
int reportFailure(llvm::Error error);

} // namespace ferry
