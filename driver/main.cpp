#include "backends/support/error.h"
#include "driver/commands.h"
#include "driver/jobs/signals.h"
#include "frontend-glue/compile/stack.h"

#include <unistd.h>

namespace {

/// Fails if anything that was printed could not be written.
llvm::Error flushStandardOutput() {
  llvm::outs().flush();
  std::error_code error = llvm::outs().error();
  llvm::outs().clear_error();
  // The reader of a closed pipe wants no more, and no message either.
  if (!error || error == std::errc::broken_pipe)
    return llvm::Error::success();
  return ferry::failure("cannot write to standard output: " + error.message());
}

llvm::ArrayRef<const char *> commandLine;

[[noreturn]] void runCommand() {
  ferry::Call call = ferry::identifyCall(commandLine);
  llvm::Expected<int> result = call.command->run(call);
  int status = result ? *result : ferry::reportFailure(result.takeError());
  if (llvm::Error error = flushStandardOutput())
    status = ferry::reportFailure(std::move(error));
  ferry::deliverPendingInterrupt();
  // Destructors would only free memory that the kernel is about to take back.
  _exit(status);
}

} // namespace

int main(int argc, const char **argv) {
  commandLine = {argv, static_cast<size_t>(argc)};
  ferry::continueOnLargeStack(runCommand);
}
