#include "frontend-glue/plan/outputs.h"

#include "backends/support/output_files.h"
#include "frontend-glue/link/link.h"
#include "clang/Options/Options.h"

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

void followLinks(Job &job) {
  for (std::string &output : job.outputs) {
    auto flag = std::ranges::search(job.command, std::array<std::string, 2>{"-o", output});
    if (flag.empty())
      continue;
    output = fileBehind(output);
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
  llvm::StringRef previous;
  for (const llvm::opt::Arg *flag : line.options().filtered(OPT_Wl_COMMA, OPT_Xlinker)) {
    for (llvm::StringRef word : flag->getValues()) {
      if (previous.ltrim('-') == "Map")
        paths.push_back(word.str());
      else if (linkerOptionName(word) == "Map")
        paths.push_back(word.split('=').second.str());
      previous = word;
    }
  }
  return paths;
}

} // namespace

llvm::Error protectFiles(Plan &plan, const CommandLine &line) {
  std::vector<std::string> outputs;
  for (Stage &stage : plan.stages) {
    for (Task &task : stage) {
      for (Job &job : task) {
        followLinks(job);
        llvm::append_range(outputs, job.outputs);
      }
    }
  }
  return checkNoneIsInput(outputs, inputsOf(line));
}

llvm::Error protectInputs(const CommandLine &line) {
  return checkNoneIsInput(namedOutputsOf(line), inputsOf(line));
}

} // namespace ferry
