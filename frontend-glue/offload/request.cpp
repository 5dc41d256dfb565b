#include "frontend-glue/offload/request.h"

#include "backends/support/error.h"
#include "frontend-glue/offload/target_id.h"
#include "clang/Basic/TargetID.h"
#include "clang/Driver/Types.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <set>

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

/// The target ids that the flag adds or takes away.
llvm::SmallVector<StringRef> idsIn(const Arg &flag, const Arg *cpuFlag) {
  if (flag.getOption().matches(OPT_offload_arch_EQ) ||
      flag.getOption().matches(OPT_no_offload_arch_EQ))
    return llvm::to_vector_of<StringRef>(flag.getValues());
  llvm::SmallVector<StringRef> ids;
  if (std::optional<StringRef> list = &flag == cpuFlag ? flag.getValue() : hipccTargets(flag))
    list->split(ids, ',');
  return ids;
}

/// In alphabetical order, as in Clang's bundles.
llvm::Expected<std::set<std::string>> chosenIds(const ArgList &options, const Target &row) {
  const Arg *cpuFlag = options.getLastArg(OPT_mcpu_EQ);
  std::set<std::string> ids;
  for (const Arg *flag : options)
    for (StringRef id : idsIn(*flag, cpuFlag)) {
      bool removes = flag->getOption().matches(OPT_no_offload_arch_EQ);
      if (cpuFlag && flag != cpuFlag && !removes)
        return failure("name the GPUs with either -mcpu or --offload-arch, not both");
      if (removes && id == "all") {
        ids.clear();
        continue;
      }
      llvm::Expected<std::string> canonical = canonicalTargetId(row, id);
      if (!canonical)
        return canonical.takeError();
      if (removes)
        ids.erase(*canonical);
      else
        ids.insert(*canonical);
    }
  return ids;
}

llvm::Expected<std::vector<gpu::Gpu>> gpusOf(const Invocation &invocation) {
  const CommandLine &line = invocation.line;
  llvm::Expected<std::set<std::string>> ids = chosenIds(line.options(), invocation.row());
  if (!ids)
    return ids.takeError();
  std::vector<gpu::Gpu> gpus;
  for (StringRef id : *ids)
    if (llvm::Error error = gpu::chooseGpu(id, line.machineFlags()).moveInto(gpus.emplace_back()))
      return error;
  if (auto clash = clang::getConflictTargetIDCombination({ids->begin(), ids->end()}))
    return failure("a runtime could not choose between '" + clash->first + "' and '" +
                   clash->second + "'; set a feature in both or in neither");
  return gpus;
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

llvm::Error checkRequest(const GpuRequest &request, const ArgList &options) {
  if (request.gpus.empty() && needsGpu(request, options))
    return failure("no GPU chosen; pass one such as -mcpu=" + gpu::exampleProcessor +
                   ", or --offload-arch= for each");
  // Clang cannot compile OpenCL that it has preprocessed in a step of its own.
  if (request.has(Kind::OpenCl) && options.hasArg(OPT_save_temps_EQ))
    return failure("-save-temps does not work for OpenCL; use -E, -S or -emit-llvm");
  return request.gpus.size() > 1 ? checkForSeveralGpus(request, options) : llvm::Error::success();
}

llvm::Error keepOnlySources(std::vector<GpuInput> &inputs, const ArgList &options) {
  std::erase_if(inputs, [](const GpuInput &input) { return input.kind == Kind::ForLinker; });
  if (inputs.empty())
    return failure("no source files");
  if (inputs.size() > 1 && options.hasArg(OPT_o))
    return failure("cannot specify -o when generating multiple output files");
  return llvm::Error::success();
}

} // namespace

std::optional<StringRef> hipccTargets(const Arg &flag) {
  StringRef text = flag.getOption().matches(OPT_UNKNOWN) ? flag.getValue() : "";
  return text.consume_front(gpu::hipccTargetFlag) ? std::optional(text) : std::nullopt;
}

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

llvm::Expected<GpuRequest> readGpuRequest(const Invocation &invocation) {
  const ArgList &options = invocation.line.options();
  GpuRequest request{.goal = goalOf(options)};
  if (llvm::Error error = inputsOf(options).moveInto(request.inputs))
    return error;
  if (llvm::Error error = gpusOf(invocation).moveInto(request.gpus))
    return error;
  if (llvm::Error error = checkRequest(request, options))
    return error;
  if (request.goal != Goal::CodeObject)
    if (llvm::Error error = keepOnlySources(request.inputs, options))
      return error;

  bool isBinary = request.goal == Goal::Object || request.goal == Goal::CodeObject;
  request.makesBundle = isBinary && !request.gpus.empty() &&
                        (request.gpus.size() > 1 || options.hasArg(OPT_gpu_bundle_output));
  if (request.gpus.empty())
    request.gpus.emplace_back();
  request.isWholeProgram = request.goal == Goal::CodeObject && request.inputs.size() == 1 &&
                           request.inputs.front().kind != Kind::ForLinker &&
                           !options.hasArg(OPT_l, OPT_r, OPT_Wl_COMMA, OPT_Xlinker);
  return request;
}

} // namespace ferry
