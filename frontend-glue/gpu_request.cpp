#include "frontend-glue/gpu_request.h"

#include "backends/error.h"
#include "clang/Basic/TargetID.h"
#include "clang/Driver/Types.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <map>

namespace ferry {
namespace {

using llvm::StringRef;
using llvm::opt::Arg;
using llvm::opt::ArgList;
using namespace clang::options;
using Goal = GpuRequest::Goal;
using Kind = GpuInput::Kind;
namespace types = clang::driver::types;

Goal goalOf(const ArgList &options) {
  if (options.hasArg(OPT_E, OPT_M, OPT_MM))
    return Goal::Preprocess;
  if (options.hasArg(OPT_fsyntax_only))
    return Goal::Check;
  if (options.hasArg(OPT_S))
    return Goal::Assembly;
  return options.hasArg(OPT_c) ? Goal::Object : Goal::CodeObject;
}

llvm::Expected<Kind> kindOf(StringRef path, const std::string &language) {
  types::ID type = language == "none"
                       ? types::lookupTypeForExtension(llvm::sys::path::extension(path).substr(1))
                       : types::lookupTypeForTypeSpecifier(language.c_str());
  if (types::isCuda(type))
    return failure("'" + path + "' is CUDA; if it is written in HIP, put '-x hip' before it");
  if (types::isOpenCL(type))
    return Kind::OpenCl;
  if (types::isHIP(type))
    return Kind::Hip;
  if (type == types::TY_Asm || type == types::TY_PP_Asm)
    return Kind::Assembly;
  bool isUnknownFile = type == types::TY_INVALID && language == "none" && path != "-";
  return isUnknownFile || type == types::TY_Object ? Kind::ForLinker : Kind::Source;
}

llvm::Expected<std::vector<GpuInput>> inputsOf(const ArgList &options) {
  std::vector<GpuInput> inputs;
  std::string language = "none";
  for (const Arg *argument : options.filtered(OPT_x, OPT_INPUT)) {
    if (argument->getOption().matches(OPT_x)) {
      language = argument->getValue();
      continue;
    }
    llvm::Expected<Kind> kind = kindOf(argument->getValue(), language);
    if (!kind)
      return kind.takeError();
    inputs.push_back({*kind, argument->getValue(), language});
  }
  return inputs;
}

/// In alphabetical order, as in Clang's bundles.
llvm::Expected<std::vector<gpu::Gpu>> gpusOf(const CommandLine &line) {
  std::vector<std::string> ids = line.options().getAllArgValues(OPT_offload_arch_EQ);
  if (const Arg *flag = line.options().getLastArg(OPT_mcpu_EQ)) {
    if (!ids.empty())
      return failure("name the GPUs with either -mcpu or --offload-arch, not both");
    ids.emplace_back(flag->getValue());
  }
  std::map<std::string, gpu::Gpu> gpus;
  for (const std::string &list : ids)
    for (StringRef id : llvm::split(list, ',')) {
      llvm::Expected<gpu::Gpu> gpu = gpu::chooseGpu(id, line.machineFlags());
      if (!gpu)
        return gpu.takeError();
      gpus.emplace(gpu->id, *gpu);
    }
  auto names = llvm::make_first_range(gpus);
  if (auto clash = clang::getConflictTargetIDCombination({names.begin(), names.end()}))
    return failure("a runtime could not choose between '" + clash->first + "' and '" +
                   clash->second + "'; set a feature in both or in neither");
  auto values = llvm::make_second_range(gpus);
  return std::vector(values.begin(), values.end());
}

/// Bitcode without the device library may be for no GPU in particular, as that library itself is.
bool needsGpu(const GpuRequest &request, const ArgList &options) {
  bool isPlainBitcode = request.goal != Goal::CodeObject && options.hasArg(OPT_emit_llvm) &&
                        options.hasArg(OPT_no_offloadlib);
  return request.has(Kind::Hip) || (request.goal != Goal::Preprocess && !isPlainBitcode);
}

llvm::Error checkForSeveralGpus(const GpuRequest &request, const ArgList &options) {
  if (request.goal == Goal::Preprocess || request.goal == Goal::Assembly)
    return failure("-E, -M and -S write text for one GPU, and this command names several");
  if (options.hasArg(OPT_save_temps_EQ))
    return failure("-save-temps keeps files for one GPU, and this command names several");
  if (options.hasArg(OPT_no_gpu_bundle_output))
    return failure("the code for several GPUs can only be written as a bundle");
  if (llvm::any_of(request.inputs, [](const GpuInput &input) { return input.path == "-"; }))
    return failure("standard input can be compiled for one GPU, and this command names several");
  return llvm::Error::success();
}

} // namespace

bool GpuRequest::has(Kind kind) const {
  return llvm::any_of(inputs, [&](const GpuInput &input) { return input.kind == kind; });
}

std::string GpuRequest::outputFor(const GpuInput &input, const CommandLine &line) const {
  if (const Arg *flag = line.options().getLastArg(OPT_o))
    return flag->getValue();
  std::string stem = llvm::sys::path::stem(input.path).str();
  bool isLlvm = line.options().hasArg(OPT_emit_llvm);
  switch (goal) {
  case Goal::Assembly:
    return stem + (isLlvm ? ".ll" : ".s");
  case Goal::Object:
    return stem + (isLlvm ? ".bc" : ".o");
  case Goal::CodeObject:
    return "a.out";
  default:
    return "-";
  }
}

llvm::Expected<GpuRequest> readGpuRequest(const CommandLine &line) {
  const ArgList &options = line.options();
  GpuRequest request{.goal = goalOf(options)};
  if (llvm::Error error = inputsOf(options).moveInto(request.inputs))
    return error;
  if (llvm::Error error = gpusOf(line).moveInto(request.gpus))
    return error;
  if (request.gpus.empty() && needsGpu(request, options))
    return failure("no GPU chosen; pass one such as -mcpu=gfx942, or --offload-arch= for each");
  // Clang cannot compile OpenCL that it has preprocessed in a step of its own.
  if (request.has(Kind::OpenCl) && options.hasArg(OPT_save_temps_EQ))
    return failure("-save-temps does not work for OpenCL; use -E, -S or -emit-llvm");
  if (request.gpus.size() > 1)
    if (llvm::Error error = checkForSeveralGpus(request, options))
      return error;
  bool isBinary = request.goal == Goal::Object || request.goal == Goal::CodeObject;
  request.makesBundle = isBinary && !request.gpus.empty() &&
                        (request.gpus.size() > 1 || options.hasArg(OPT_gpu_bundle_output));
  if (request.gpus.empty())
    request.gpus.emplace_back();

  if (request.goal != Goal::CodeObject) {
    std::erase_if(request.inputs, [](auto &input) { return input.kind == Kind::ForLinker; });
    if (request.inputs.empty())
      return failure("no source files");
    if (request.inputs.size() > 1 && options.hasArg(OPT_o))
      return failure("cannot specify -o when generating multiple output files");
  }
  request.isWholeProgram = request.goal == Goal::CodeObject && request.inputs.size() == 1 &&
                           request.inputs.front().kind != Kind::ForLinker &&
                           !options.hasArg(OPT_l, OPT_r, OPT_Wl_COMMA, OPT_Xlinker);
  return request;
}

} // namespace ferry
