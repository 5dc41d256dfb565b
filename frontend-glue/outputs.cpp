#include "frontend-glue/outputs.h"

#include "backends/error.h"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"

#include <filesystem>
#include <set>

namespace ferry {
namespace {

namespace fs = llvm::sys::fs;
using namespace clang::options;

/// LLVM renames a finished file onto the output's name, which would replace a link such as
/// /dev/stdout. Under the descriptor's own name it can only write in place.
std::string streamBehind(const std::string &output) {
  std::error_code notALink;
  std::string target = std::filesystem::read_symlink(output, notALink);
  if (target == "/proc/self/fd/1" || target == "/dev/stdout" || output == "/dev/fd/1")
    return "-";
  return target.starts_with("/proc/") ? target : output;
}

void redirectStreams(Job &job) {
  for (std::string &output : job.outputs) {
    auto flag = std::ranges::search(job.command, std::array<std::string, 2>{"-o", output});
    if (!flag.empty())
      flag.back() = output = streamBehind(output);
  }
}

std::optional<fs::UniqueID> identityOf(const std::string &path) {
  fs::file_status status;
  if (fs::status(path, status) || !fs::is_regular_file(status))
    return std::nullopt;
  return status.getUniqueID();
}

llvm::Error checkNoneIsInput(const std::vector<std::string> &outputs, const CommandLine &line) {
  std::set<std::optional<fs::UniqueID>> written;
  for (const std::string &output : outputs)
    written.insert(identityOf(output));
  written.erase(std::nullopt);
  for (const llvm::opt::Arg *input :
       line.options().filtered(OPT_INPUT, OPT_include, OPT_imacros, OPT_T))
    if (written.contains(identityOf(input->getValue())))
      return failure(llvm::Twine("the output file '") + input->getValue() + "' is also an input");
  return llvm::Error::success();
}

} // namespace

llvm::Error protectFiles(Plan &plan, const CommandLine &line) {
  std::vector<std::string> outputs = line.options().getAllArgValues(OPT_MF);
  for (Stage &stage : plan.stages) {
    for (Task &task : stage) {
      for (Job &job : task) {
        redirectStreams(job);
        llvm::append_range(outputs, job.outputs);
      }
    }
  }
  return checkNoneIsInput(outputs, line);
}

llvm::Error protectInputs(const CommandLine &line) {
  return checkNoneIsInput({line.options().getLastArgValue(OPT_o).str()}, line);
}

} // namespace ferry
