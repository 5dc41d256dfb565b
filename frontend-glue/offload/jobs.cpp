#include "frontend-glue/offload/jobs.h"

#include "backends/amdgpu/bundle.h"
#include "backends/amdgpu/bundler.h"
#include "backends/amdgpu/objects.h"
#include "backends/support/error.h"
#include "frontend-glue/plan/clang_driver.h"
#include "frontend-glue/offload/arguments.h"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"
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

class GpuPlanner {
public:
  GpuPlanner(const Invocation &invocation, const GpuRequest &request, Plan &plan)
      : invocation(invocation), request(request), plan(plan) {}

  Error run() {
    if (request.goal == GpuRequest::Goal::CodeObject) {
      if (Error error = produce(request.inputs.front(), &GpuPlanner::link))
        return error;
    } else {
      for (const GpuInput &input : request.inputs)
        if (Error error = produce(input, &GpuPlanner::compile))
          return error;
    }
    for (Stage *stage : {&compiles, &links, &bundles})
      if (!stage->empty())
        plan.stages.push_back(std::move(*stage));
    return Error::success();
  }

private:
  using Step = Error (GpuPlanner::*)(const GpuInput &, const gpu::Gpu &, const std::string &);

  /// Plans one of the user's output files, whose part for one GPU `step` makes.
  Error produce(const GpuInput &input, Step step) {
    std::string output = request.outputFor(input, invocation.line);
    Job bundle{.tool = Job::Tool::Bundler,
               .command = {invocation.tree.executable(), "-bundle", output},
               .source = output,
               .outputs = {output}};
    for (const gpu::Gpu &gpu : request.gpus) {
      Expected<std::string> part = request.makesBundle ? temporary(output, gpu) : output;
      if (!part)
        return part.takeError();
      if (Error error = (this->*step)(input, gpu, *part))
        return error;
      bundle.command.push_back(gpu.id + "=" + *part);
    }
    if (request.makesBundle)
      bundles.push_back({bundle});
    return Error::success();
  }

  Error compile(const GpuInput &input, const gpu::Gpu &gpu, const std::string &output) {
    return addTask(compiles, gpu, GpuArguments(invocation, request, gpu).toCompile(input, output));
  }

  Error link(const GpuInput &, const gpu::Gpu &gpu, const std::string &output) {
    std::vector<std::string> objects;
    for (const GpuInput &input : request.inputs)
      if (Error error = objectFor(input, gpu).moveInto(objects.emplace_back()))
        return error;
    return addTask(links, gpu, GpuArguments(invocation, request, gpu).toLink(objects, output));
  }

  Expected<std::string> objectFor(const GpuInput &input, const gpu::Gpu &gpu) {
    if (input.kind == GpuInput::Kind::ForLinker)
      return existingObject(input.path, gpu);
    Expected<std::string> object = temporary(input.path, gpu);
    if (object)
      if (Error error = compile(input, gpu, *object))
        return error;
    return object;
  }

  /// The file itself, or its part for this GPU if it is a bundle.
  Expected<std::string> existingObject(const std::string &path, const gpu::Gpu &gpu) {
    auto file = llvm::MemoryBuffer::getFile(path);
    if (!file)
      return failure("cannot read '" + path + "': " + file.getError().message());
    Expected<StringRef> bytes = gpu::objectToLink((*file)->getBuffer(), gpu);
    if (!bytes)
      return failure("cannot link '" + path + "': " + llvm::toString(bytes.takeError()));
    if (!gpu::isBundle((*file)->getBuffer()))
      return path;
    Expected<std::string> part = temporary(path, gpu);
    if (part)
      if (Error error = gpu::writeFile(*part, *bytes))
        return error;
    return part;
  }

  /// Its name tells, in the linker's messages, what it was made from.
  Expected<std::string> temporary(StringRef origin, const gpu::Gpu &gpu) {
    llvm::SmallString<128> path;
    StringRef stem = origin == "-" ? "stdin" : llvm::sys::path::stem(origin).take_front(100);
    if (std::error_code error =
            llvm::sys::fs::createTemporaryFile(stem + "-" + gpu.processor(), "o", path))
      return failure("cannot make a temporary file: " + error.message());
    return plan.temporaries.paths.emplace_back(path);
  }

  Error addTask(Stage &stage, const gpu::Gpu &gpu, const std::vector<std::string> &arguments) {
    ClangJobs planned = askClangDriver(invocation, arguments, std::exchange(isFirstTask, false));
    llvm::append_range(plan.temporaries.paths, planned.temporaries);
    if (planned.failed)
      return llvm::make_error<ReportedError>();
    for (Job &job : planned.jobs) {
      keepUsersAbortMode(job, invocation.line);
      if (request.gpus.size() > 1)
        job.gpu = gpu.id;
    }
    // There are none if the driver has answered a query.
    if (!planned.jobs.empty())
      stage.push_back(std::move(planned.jobs));
    return Error::success();
  }

  const Invocation &invocation;
  const GpuRequest &request;
  Plan &plan;
  Stage compiles;
  Stage links;
  Stage bundles;
  bool isFirstTask = true;
};

} // namespace

Error planForGpus(const Invocation &invocation, Plan &plan) {
  Expected<GpuRequest> request = readGpuRequest(invocation.line);
  if (!request)
    return request.takeError();
  return GpuPlanner(invocation, *request, plan).run();
}

} // namespace ferry
