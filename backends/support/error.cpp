#include "backends/support/error.h"

#include "llvm/Support/WithColor.h"

namespace ferry {

char ReportedError::ID;

int reportFailure(llvm::Error error) {
  llvm::handleAllErrors(
      std::move(error), [](const ReportedError &) {},
      [](const llvm::ErrorInfoBase &other) {
        llvm::WithColor::error(llvm::errs(), "ferry") << other.message() << '\n';
      });
  return 1;
}

} // namespace ferry
