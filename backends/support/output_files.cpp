#include "backends/support/output_files.h"

#include "backends/support/error.h"
#include "llvm/Support/FileSystem.h"

#include <set>

namespace ferry {
namespace {

namespace fs = llvm::sys::fs;

std::optional<fs::UniqueID> identityOf(const std::string &path) {
  fs::file_status status;
  if (fs::status(path, status) || !fs::is_regular_file(status))
    return std::nullopt;
  return status.getUniqueID();
}

} // namespace

llvm::Error checkNoneIsInput(llvm::ArrayRef<std::string> outputs,
                             llvm::ArrayRef<std::string> inputs) {
  std::set<std::optional<fs::UniqueID>> written;
  for (const std::string &output : outputs)
    written.insert(identityOf(output));
  written.erase(std::nullopt);
  for (const std::string &input : inputs)
    if (written.contains(identityOf(input)))
      return failure("the output file '" + input + "' is also an input");
  return llvm::Error::success();
}

} // namespace ferry
