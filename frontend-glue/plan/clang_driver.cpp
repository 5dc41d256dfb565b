#include "frontend-glue/plan/clang_driver.h"

#include "frontend-glue/compile/sysroot_files.h"
#include "frontend-glue/plan/host_filter.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"

namespace ferry {
namespace {

using clang::DiagnosticsEngine;
using clang::driver::Command;
using llvm::StringRef;

class DriverPrinter final : public clang::TextDiagnosticPrinter {
public:
  explicit DriverPrinter(clang::DiagnosticOptions &options)
      : TextDiagnosticPrinter(llvm::errs(), options) {
    setPrefix("ferry");
  }

  void HandleDiagnostic(DiagnosticsEngine::Level level, const clang::Diagnostic &info) override {
    // After a missing file, "no input files" only repeats it.
    if (info.getID() != clang::diag::err_drv_no_input_files || getNumErrors() == 0)
      TextDiagnosticPrinter::HandleDiagnostic(level, info);
  }
};

/// ferry's own files, and whatever the user named.
std::vector<std::string> visiblePaths(const Invocation &invocation) {
  std::vector<std::string> paths{invocation.tree.root()};
  for (const llvm::opt::Arg *argument : invocation.line.options())
    llvm::append_range(paths, argument->getValues());
  return paths;
}

std::optional<Job::Tool> toolOf(const Command &command) {
  if (llvm::isa<clang::driver::LinkJobAction>(command.getSource()))
    return Job::Tool::Linker;
  StringRef mode = command.getArguments().empty() ? "" : command.getArguments().front();
  if (mode == "-cc1")
    return Job::Tool::Compiler;
  if (mode == "-cc1as")
    return Job::Tool::Assembler;
  return std::nullopt;
}

Job toJob(const Command &command, Job::Tool tool, const Tree &tree) {
  Job job{
      .tool = tool,
      .command = {tool == Job::Tool::Linker ? tree.toolFolder() + "/ld" : command.getExecutable()}};
  llvm::append_range(job.command, command.getArguments());
  job.outputs = command.getOutputFilenames();
  for (const clang::driver::InputInfo &input : command.getInputInfos())
    job.inputs.emplace_back(input.getFilename());
  if (tool != Job::Tool::Linker && !command.getInputInfos().empty())
    job.source = command.getInputInfos().front().getBaseInput();
  return job;
}

std::vector<Job> collectJobs(const clang::driver::Compilation &compilation, const Tree &tree,
                             DiagnosticsEngine &diagnostics) {
  std::vector<Job> jobs;
  for (const Command &command : compilation.getJobs()) {
    std::optional<Job::Tool> tool = toolOf(command);
    if (!tool) {
      diagnostics.Report(diagnostics.getCustomDiagID(
          DiagnosticsEngine::Error, "this command needs Clang's '%0' tool, which ferry lacks"))
          << command.getCreator().getShortName();
      return {};
    }
    jobs.push_back(toJob(command, *tool, tree));
  }
  return jobs;
}

void reportRuleWarnings(const CommandLine &line, DiagnosticsEngine &diagnostics) {
  // A custom warning ignores -Werror, which is right: the user's code is not at fault.
  if (!line.has("-w"))
    for (const std::string &warning : line.warnings())
      diagnostics.Report(diagnostics.getCustomDiagID(DiagnosticsEngine::Warning, "%0")) << warning;
}

} // namespace

ClangJobs askClangDriver(const Invocation &invocation, llvm::ArrayRef<std::string> arguments,
                         bool isFirst) {
  std::vector<const char *> argv = pointersTo(arguments);
  auto files = withLinksInside(invocation.libraries.sysroot(),
                               llvm::makeIntrusiveRefCnt<HostFilter>(visiblePaths(invocation)));
  std::unique_ptr<clang::DiagnosticOptions> options = clang::CreateAndPopulateDiagOpts(argv);
  DiagnosticsEngine diagnostics(clang::DiagnosticIDs::create(), *options,
                                new DriverPrinter(*options));
  if (isFirst)
    reportRuleWarnings(invocation.line, diagnostics);
  clang::ProcessWarningOptions(diagnostics, *options, *files, /*ReportDiags=*/false);
  if (!isFirst)
    diagnostics.setIgnoreAllWarnings(true);

  clang::driver::Driver driver(invocation.tree.executable(), invocation.row().llvmTriple,
                               diagnostics, "ferry", files);
  // The driver looks for libraries around this folder. Next to bin/ferry may lie the host's.
  driver.Dir = invocation.tree.toolFolder();
  std::unique_ptr<clang::driver::Compilation> compilation(driver.BuildCompilation(argv));

  ClangJobs result{.jobs = collectJobs(*compilation, invocation.tree, diagnostics)};
  llvm::append_range(result.temporaries, compilation->getTempFiles());
  result.failed = compilation->containsError() || diagnostics.hasErrorOccurred();
  // Its destructor would remove the temporaries.
  std::ignore = compilation.release();
  return result;
}

} // namespace ferry
