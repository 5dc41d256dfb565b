#include "frontend-glue/plan/outputs.h"

#include "backends/support/output_files.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringMap.h"

namespace ferry {
namespace {

namespace fs = llvm::sys::fs;
using namespace clang::options;

/// Clang renames a finished file onto the output's name, and removes that name after a failure.
/// Either would take a link away.
std::string fileBehind(const std::string &output) {
  std::string file = fs::followOutputLinks(output);
  return file == "/proc/self/fd/1" || file == "/dev/fd/1" ? "-" : file;
}

/// `followed` has the file behind each output of the jobs before this one.
void followLinks(Job &job, llvm::StringMap<std::string> &followed) {
  for (std::string &input : job.inputs)
    if (auto found = followed.find(input); found != followed.end())
      input = found->second;
  for (std::string &output : job.outputs) {
    auto flag = std::ranges::search(job.command, std::array<std::string, 2>{"-o", output});
    if (flag.empty())
      continue;
    std::string &file = followed[output];
    output = file = fileBehind(output);
    // The linker follows links by itself, and may record the name that it was given.
    if (job.tool != Job::Tool::Linker || output == "-")
      flag.back() = output;
  }
}

std::vector<std::string> inputsOf(const CommandLine &line) {
  std::vector<std::string> paths;
  for (const llvm::opt::Arg *input :
       line.options().filtered(OPT_INPUT, OPT_include, OPT_imacros, OPT_T))
    paths.emplace_back(input->getValue());
  return paths;
}

std::vector<std::string> namedOutputsOf(const CommandLine &line) {
  std::vector<std::string> paths{line.options().getLastArgValue(OPT_o).str()};
  for (const llvm::opt::Arg *flag : line.options().filtered(OPT_MF, OPT_MJ, OPT__serialize_diags))
    paths.emplace_back(flag->getValue());
  return paths;
}

} // namespace

llvm::Error protectFiles(Jobs &jobs, const CommandLine &line) {
  std::vector<std::string> outputs;
  llvm::StringMap<std::string> followed;
  for (Job &job : jobs) {
    followLinks(job, followed);
    llvm::append_range(outputs, job.outputs);
    if (job.tool == Job::Tool::Planner)
      job.plan = [plan = std::move(job.plan), &line]() -> llvm::Expected<Jobs> {
        llvm::Expected<Jobs> added = plan();
        if (llvm::Error error = added ? protectFiles(*added, line) : llvm::Error::success())
          return error;
        return added;
      };
  }
  return checkNoneIsInput(outputs, inputsOf(line));
}

llvm::Error protectInputs(const CommandLine &line) {
  return checkNoneIsInput(namedOutputsOf(line), inputsOf(line));
}

llvm::Error protectInputs(const CommandLine &line, const Link &link) {
  Words maps = link.valuesOf(LinkerArgument::Map);
  return maps.empty() ? llvm::Error::success() : checkNoneIsInput(maps, inputsOf(line));
}

} // namespace ferry
