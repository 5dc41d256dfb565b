// The compiler's flow: arguments, to a target, to a graph of jobs, to running them.

#include "driver/compile.h"

#include "backends/llvm/registration.h"
#include "backends/support/error.h"
#include "driver/ccache.h"
#include "driver/jobs/scheduler.h"
#include "driver/jobs/signals.h"
#include "frontend-glue/flags/queries.h"
#include "frontend-glue/libc/libc.h"
#include "frontend-glue/plan/plan.h"
#include "llvm/Support/Process.h"

#include <cstdlib>

namespace ferry {
namespace {

using llvm::StringRef;

llvm::Expected<int> answerWithoutTarget(const Call &call, const CommandLine &line) {
  if (line.has("--help"))
    return printHelp(call);
  if (line.has("--version") || (line.has("-v") && line.arguments().size() == 1)) {
    llvm::outs() << versionLine() << '\n';
    return 0;
  }
  return failure("no target chosen; pass --target=TRIPLE, set FERRY_TARGET, or call ferry through "
                 "a link named TRIPLE-cc. 'ferry targets' lists the triples");
}

llvm::Expected<int> build(const Invocation &invocation) {
  if (llvm::Error error = checkHeaders(invocation.libraries))
    return error;
  if (std::optional<std::string> answer = answerQuery(invocation)) {
    llvm::outs() << *answer << '\n';
    return 0;
  }
  useOnlyBackend(invocation.row().backend);
  // Planning creates temporary files, which an interrupt must not leave behind.
  holdInterrupts();
  Planner planner(invocation);
  llvm::Expected<Plan> plan = makePlan(planner);
  if (!plan)
    return plan.takeError();
  if (plan->isDryRun) {
    for (const Job &job : plan->jobs)
      printJob(job, llvm::errs());
    return 0;
  }
  return runJobs(std::move(plan->jobs), {plan->isVerbose, planner.temporaries()},
                 invocation.line.jobLimit());
}

llvm::Expected<int> compile(const Call &call, Language language) {
  // With a standard stream closed, the next file opened would take its place.
  if (std::error_code error = llvm::sys::Process::FixupStandardFileDescriptors())
    return llvm::errorCodeToError(error);
  llvm::Expected<CommandLine> line = readCommandLine(call);
  if (!line)
    return line.takeError();
  StringRef triple = chosenTriple(call, *line);
  if (triple.empty())
    return answerWithoutTarget(call, *line);
  if (llvm::Error error = keepVariableFromCcache(call, *line))
    return error;
  llvm::Expected<Invocation> invocation =
      resolveInvocation(*line, triple, language, Tree::ofThisProcess());
  if (!invocation)
    return invocation.takeError();
  if (isHiddenFromCcache(*line))
    return buildInSightOfCcache(*invocation, [&] { return build(*invocation); });
  return build(*invocation);
}

} // namespace

llvm::Expected<CommandLine> readCommandLine(const Call &call) {
  auto arguments = expandResponseFiles(call.arguments);
  if (!arguments)
    return arguments.takeError();
  return CommandLine::parse(std::move(*arguments));
}

StringRef chosenTriple(const Call &call, const CommandLine &line) {
  if (std::optional<StringRef> triple = line.target())
    return *triple;
  return call.tripleInName.empty() ? std::getenv("FERRY_TARGET") : call.tripleInName;
}

llvm::Expected<int> compileC(const Call &call) {
  return compile(call, Language::C);
}

llvm::Expected<int> compileCxx(const Call &call) {
  return compile(call, Language::Cxx);
}

} // namespace ferry
