#include "driver/ccache.h"

#include "backends/support/error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

#include <cstdlib>
#include <unistd.h>

namespace ferry {
namespace {

using llvm::StringRef;
namespace fs = llvm::sys::fs;

bool isStartedByCcache() {
  // ccache sets this for the programs that it starts.
  if (!std::getenv("CCACHE_DISABLE"))
    return false;
  llvm::SmallString<64> parent;
  std::ignore = fs::real_path("/proc/" + llvm::Twine(getppid()) + "/exe", parent);
  return parent.ends_with("/ccache");
}

/// Ends the preprocessor's output with a line marker that differs for each ferry. ccache hashes it,
/// and since it finds no such file to watch, it runs the preprocessor on every later call too.
llvm::Error appendIdentity(StringRef output) {
  fs::file_status self;
  std::error_code error = fs::status("/proc/self/exe", self);
  if (error)
    return llvm::errorCodeToError(error);
  llvm::outs().flush();
  llvm::raw_fd_ostream out(output, error, fs::OF_Append);
  if (error)
    return llvm::createFileError(output, error);
  out << llvm::formatv("\n# 1 \"/dev/null/ferry-{0}-{1}\"\n", self.getSize(),
                       self.getLastModificationTime().time_since_epoch().count());
  return llvm::Error::success();
}

} // namespace

llvm::Error keepVariableFromCcache(const Call &call, const CommandLine &line) {
  if (line.target() || !call.tripleInName.empty() || !isStartedByCcache())
    return llvm::Error::success();
  return failure("ccache cannot see FERRY_TARGET; pass --target=TRIPLE");
}

bool isHiddenFromCcache(const CommandLine &line) {
  return line.has("--start-no-unused-arguments") && isStartedByCcache();
}

llvm::Expected<int> buildInSightOfCcache(const Invocation &invocation,
                                         llvm::function_ref<llvm::Expected<int>()> build) {
  const CommandLine &line = invocation.line;
  std::string output = line.outputPath().value_or("-").str();
  // ccache runs no preprocessor on such input. If it gets no object, it starts the compiler again
  // in its own place, and caches nothing.
  if (line.has("-c") && output != "-" && line.hasPreprocessedInput()) {
    if (fs::is_regular_file(output))
      std::ignore = fs::remove(output);
    if (!fs::exists(output))
      return 0;
  }
  llvm::Expected<int> status = build();
  if (status && *status == 0 && line.has("-E"))
    if (llvm::Error error = appendIdentity(output))
      return error;
  return status;
}

} // namespace ferry
