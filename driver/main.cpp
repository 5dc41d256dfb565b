#include "driver/commands.h"
#include "driver/signals.h"
#include "frontend-glue/plan.h"
#include "llvm/Support/WithColor.h"

#include <unistd.h>

namespace {

int reportFailure(llvm::Error error) {
  llvm::handleAllErrors(
      std::move(error), [](const ferry::ReportedError &) {},
      [](const llvm::ErrorInfoBase &other) {
        llvm::WithColor::error(llvm::errs(), "ferry") << other.message() << '\n';
      });
  return 1;
}

} // namespace

int main(int argc, const char **argv) {
  ferry::Call call = ferry::identifyCall({argv, static_cast<size_t>(argc)});
  llvm::Expected<int> result = call.command->run(call);
  int status = result ? *result : reportFailure(result.takeError());
  if (llvm::Error error = ferry::flushStandardOutput())
    status = reportFailure(std::move(error));
  ferry::deliverPendingInterrupt();
  // Destructors would only free memory that the kernel is about to take back.
  _exit(status);
}
