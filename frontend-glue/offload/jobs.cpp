#include "frontend-glue/offload/jobs.h"

#include "backends/amdgpu/bundle.h"
#include "backends/amdgpu/bundler.h"
#include "backends/amdgpu/objects.h"
#include "backends/support/error.h"
#include "frontend-glue/offload/arguments.h"
#include "frontend-glue/plan/outputs.h"
#include "clang/Options/Options.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::Error;
using llvm::Expected;
using llvm::StringRef;

/// For -fglobal-isel, Clang's driver puts an abort mode of its own after the user's.
void keepUsersAbortMode(Job &job, const CommandLine &line) {
  for (const std::string &option : line.options().getAllArgValues(clang::options::OPT_mllvm))
    if (StringRef(option).ltrim('-').starts_with("global-isel-abort="))
      for (std::string &word : job.command)
        if (StringRef(word).starts_with("-global-isel-abort="))
          word = "-" + StringRef(option).ltrim('-').str();
}

/// The jobs for one GPU.
class GpuBuild {
public:
  GpuBuild(Planner &planner, std::shared_ptr<const GpuRequest> request, const gpu::Gpu &gpu)
      : planner(planner), request(std::move(request)), gpu(gpu) {}

  /// Adds the jobs that write this GPU's part of the user's output for `input`.
  Error addJobs(Jobs &jobs, const GpuInput &input, const std::string &output) const {
    if (request->goal != GpuRequest::Goal::CodeObject)
      return addFromClang(jobs, arguments().toCompile(input, output));
    Words objects;
    Job link{.tool = Job::Tool::Planner, .target = planner.target(gpu.id), .outputs = {output}};
    for (const GpuInput &part : request->inputs) {
      if (part.kind == GpuInput::Kind::ForLinker)
        objects.push_back(link.inputs.emplace_back(part.path));
      else if (Error error = addCompile(jobs, part).moveInto(objects.emplace_back()))
        return error;
    }
    link.plan = [*this, objects, output] { return planLink(objects, output); };
    jobs.push_back(std::move(link));
    return Error::success();
  }

  /// Its name tells, in the linker's messages, what it was made from.
  Expected<std::string> temporary(StringRef origin) const {
    StringRef stem = origin == "-" ? "stdin" : llvm::sys::path::stem(origin).take_front(100);
    return planner.makeTemporary(stem + "-" + gpu.processor());
  }

private:
  GpuArguments arguments() const { return {planner.invocation(), *request, gpu}; }

  /// Returns the object.
  Expected<std::string> addCompile(Jobs &jobs, const GpuInput &input) const {
    Expected<std::string> object = temporary(input.path);
    if (object)
      if (Error error = addFromClang(jobs, arguments().toCompile(input, *object)))
        return error;
    return object;
  }

  /// The linker's arguments depend on what is in the user's objects.
  Expected<Jobs> planLink(Words objects, const std::string &output) const {
    for (auto [input, object] : llvm::zip_equal(request->inputs, objects))
      if (input.kind == GpuInput::Kind::ForLinker)
        if (Error error = partOf(input.path).moveInto(object))
          return error;
    Jobs jobs;
    if (Error error = addFromClang(jobs, arguments().toLink(objects, output)))
      return error;
    return jobs;
  }

  /// The file itself, or its part for this GPU if it is a bundle.
  Expected<std::string> partOf(const std::string &path) const {
    auto file = llvm::MemoryBuffer::getFile(path);
    if (!file)
      return failure("cannot read '" + path + "': " + file.getError().message());
    Expected<StringRef> bytes = gpu::objectToLink((*file)->getBuffer(), gpu);
    if (!bytes)
      return failure("cannot link '" + path + "': " + llvm::toString(bytes.takeError()));
    if (!gpu::isBundle((*file)->getBuffer()))
      return path;
    Expected<std::string> part = temporary(path);
    if (part)
      if (Error error = gpu::writeFile(*part, *bytes))
        return error;
    return part;
  }

  Error addFromClang(Jobs &jobs, const Words &words) const {
    const CommandLine &line = planner.invocation().line;
    Expected<Jobs> planned = planner.jobsFor(words, planner.target(gpu.id),
                                             [&](Link &link) { return protectInputs(line, link); });
    if (!planned)
      return planned.takeError();
    for (Job &job : *planned) {
      keepUsersAbortMode(job, line);
      if (request->gpus.size() > 1)
        job.failureNote = "that was in the build for " + gpu.id;
      jobs.push_back(std::move(job));
    }
    return Error::success();
  }

  Planner &planner;
  std::shared_ptr<const GpuRequest> request;
  const gpu::Gpu &gpu; ///< One of the request's.
};

/// Adds the jobs for one of the user's output files.
Error addOutput(Jobs &jobs, Planner &planner, const std::shared_ptr<const GpuRequest> &request,
                const GpuInput &input) {
  std::string output = request->outputFor(input, planner.invocation().line);
  Job bundle{.tool = Job::Tool::Bundler,
             .target = planner.target(),
             .command = {planner.invocation().tree.executable(), "-bundle", output},
             .source = output,
             .outputs = {output}};
  for (const gpu::Gpu &gpu : request->gpus) {
    GpuBuild build(planner, request, gpu);
    Expected<std::string> part = request->makesBundle ? build.temporary(output) : output;
    if (Error error = part ? build.addJobs(jobs, input, *part) : part.takeError())
      return error;
    bundle.command.push_back(gpu.id + "=" + *part);
    bundle.inputs.push_back(*part);
  }
  if (request->makesBundle)
    jobs.push_back(std::move(bundle));
  return Error::success();
}

/// So that the messages of all compiles come before those of any link.
Jobs inOrderOfTools(Jobs jobs) {
  Jobs compiles, links, bundles;
  for (Job &job : jobs)
    (job.tool == Job::Tool::Planner   ? links
     : job.tool == Job::Tool::Bundler ? bundles
                                      : compiles)
        .push_back(std::move(job));
  llvm::move(links, std::back_inserter(compiles));
  llvm::move(bundles, std::back_inserter(compiles));
  return compiles;
}

} // namespace

Expected<Jobs> jobsForGpus(Planner &planner) {
  auto request = std::make_shared<GpuRequest>();
  if (Error error = readGpuRequest(planner.invocation()).moveInto(*request))
    return error;
  // A link has one output for all its inputs.
  size_t outputs = request->goal == GpuRequest::Goal::CodeObject ? 1 : request->inputs.size();
  Jobs jobs;
  for (const GpuInput &input : llvm::ArrayRef(request->inputs).take_front(outputs))
    if (Error error = addOutput(jobs, planner, request, input))
      return error;
  return inOrderOfTools(std::move(jobs));
}

} // namespace ferry
