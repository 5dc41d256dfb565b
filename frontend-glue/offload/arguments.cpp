#include "frontend-glue/offload/arguments.h"

#include "backends/amdgpu/library.h"
#include "frontend-glue/plan/clang_arguments.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace ferry {
namespace {

using llvm::append_range;
using llvm::opt::Arg;
using llvm::opt::ArgList;
using namespace clang::options;
using Goal = GpuRequest::Goal;
using Kind = GpuInput::Kind;

/// The flags that differ from one step to the next.
bool isSetByFerry(const Arg &flag) {
  constexpr ID flags[] = {OPT_INPUT,
                          OPT_gpu_bundle_output,
                          OPT_mcpu_EQ,
                          OPT_no_gpu_bundle_output,
                          OPT_no_offload_arch_EQ,
                          OPT_o,
                          OPT_offload_arch_EQ,
                          OPT_target,
                          OPT_x};
  return hipccTargets(flag) ||
         llvm::any_of(flags, [&](ID id) { return flag.getOption().matches(id); });
}

/// What sets a HIP file's static kernels and variables apart from those of the link's other files.
/// Clang's own choices depend on the file's inode or on the names of temporary files.
std::string unitId(const GpuInput &input, const GpuRequest &request, const ArgList &options) {
  using llvm::sys::path::filename;
  auto namesakesBefore = std::count_if(request.inputs.data(), &input, [&](const GpuInput &other) {
    return filename(other.path) == filename(input.path);
  });
  std::string identity = filename(input.path).str() + "/" + std::to_string(namesakesBefore);
  for (const Arg *macro : options.filtered(OPT_D, OPT_U))
    identity += macro->getAsString(options);
  // A pipe can be read only once.
  if (llvm::sys::fs::is_regular_file(input.path))
    if (auto file = llvm::MemoryBuffer::getFile(input.path))
      identity += (*file)->getBuffer();
  return llvm::utohexstr(llvm::xxh3_64bits(identity));
}

bool hasSeparateValue(const Arg &flag, const ArgList &options) {
  unsigned next = flag.getIndex() + 1;
  return flag.getNumValues() > 0 && next < options.getNumInputArgStrings() &&
         flag.getValue() == options.getArgString(next);
}

} // namespace

GpuArguments::Arguments GpuArguments::common() const {
  Arguments arguments = clangProgram(invocation);
  append_range(arguments, treeFlags(invocation));
  arguments.emplace_back(bracketDepthFlag);
  // Each step gets the flags of all the others.
  arguments.emplace_back("-Qunused-arguments");
  // Clang would look for an installation of ROCm.
  append_range(arguments, Arguments{"--rocm-path=" + sysrootOf(invocation), "-nogpulib"});
  if (!gpu.id.empty())
    arguments.push_back("-mcode-object-version=" + std::to_string(gpu.codeObjectVersion));
  return arguments;
}

GpuArguments::Arguments GpuArguments::forTarget() const {
  Arguments arguments{"--target=" + invocation.row().llvmTriple.str()};
  if (!gpu.id.empty())
    arguments.push_back("-mcpu=" + gpu.id);
  return arguments;
}

GpuArguments::Arguments GpuArguments::forHip(const GpuInput &input) const {
  const ArgList &options = invocation.line.options();
  std::string headers = sysrootOf(invocation) + "/hip";
  Arguments arguments{"--target=" + gpu::hipHost.str(), "--offload-arch=" + gpu.id,
                      "--offload-device-only", "--no-gpu-bundle-output", "--no-offload-new-driver",
                      std::string("--hip-version=") + FERRY_HIP_VERSION, "-nogpuinc",
                      "-cuid=" + unitId(input, request, options),
                      // As hipcc does.
                      "-O3"};
  if (request.isWholeProgram)
    arguments.emplace_back("-fhip-emit-relocatable");
  else if (request.goal != Goal::Assembly)
    arguments.emplace_back("-fgpu-rdc");
  if (options.hasArg(OPT_nostdinc, OPT_nostdlibinc))
    return arguments;
  append_range(arguments, Arguments{"-stdlib++-isystem", headers + "/c++", "-idirafter",
                                    headers + "/include"});
  if (!options.hasArg(OPT_no_offload_inc))
    append_range(arguments, Arguments{"-include", headers + "/include/hip/prelude.h"});
  return arguments;
}

GpuArguments::Arguments GpuArguments::forGoal(const GpuInput &input) const {
  Arguments arguments;
  if (request.goal == Goal::CodeObject)
    arguments.emplace_back("-c");
  if (input.kind == Kind::Assembly || gpu.id.empty())
    return arguments;
  if (request.goal == Goal::Object || (request.goal == Goal::CodeObject && !request.isWholeProgram))
    append_range(arguments, Arguments{"-emit-llvm", "-Xclang", "-flto=full"});
  if (!invocation.line.options().hasArg(OPT_no_offloadlib))
    append_range(arguments, Arguments{"-Xclang", "-mlink-builtin-bitcode", "-Xclang",
                                      sysrootOf(invocation) + "/" + gpu::libraryInSysroot.str()});
  return arguments;
}

/// Clang would name the file and its target after a temporary output.
GpuArguments::Arguments GpuArguments::forDependencies(const GpuInput &input) const {
  const ArgList &options = invocation.line.options();
  if (!options.hasArg(OPT_MD, OPT_MMD) || request.goal < Goal::Assembly)
    return {};
  std::string output = request.outputFor(input, invocation.line);
  llvm::SmallString<128> file(options.hasArg(OPT_o) ? output
                                                    : llvm::sys::path::filename(input.path));
  llvm::sys::path::replace_extension(file, "d");
  Arguments arguments{"-MF", file.str().str()};
  if (!options.hasArg(OPT_MT, OPT_MQ))
    append_range(arguments, Arguments{"-MQ", output});
  return arguments;
}

/// The user's arguments, with `inputs`, if there are any, in the places of the input files.
GpuArguments::Arguments GpuArguments::ofUser(llvm::ArrayRef<std::string> inputs) const {
  const ArgList &options = invocation.line.options();
  Arguments arguments = invocation.line.arguments();
  // Backwards, so that dropping a flag leaves the places of those before it as they are.
  for (const Arg *flag : llvm::reverse(options)) {
    auto place = arguments.begin() + flag->getIndex();
    if (flag->getOption().matches(OPT_INPUT) && !inputs.empty())
      *place = inputs.consume_back();
    else if (isSetByFerry(*flag))
      arguments.erase(place, place + (hasSeparateValue(*flag, options) ? 2 : 1));
  }
  return arguments;
}

GpuArguments::Arguments GpuArguments::toCompile(const GpuInput &input,
                                                const std::string &output) const {
  const ArgList &options = invocation.line.options();
  Arguments arguments = common();
  arguments.emplace_back("-nostdlibinc");
  append_range(arguments, input.kind == Kind::Hip ? forHip(input) : forTarget());
  if (input.kind != Kind::Hip && !options.hasArg(OPT_nostdinc, OPT_nostdlibinc))
    append_range(arguments, Arguments{"-idirafter", sysrootOf(invocation) + "/include"});
  if (!gpu.id.empty())
    for (llvm::StringRef macro : gpu::waveSizeMacros)
      arguments.push_back(("-D" + macro + "=" + llvm::Twine(gpu.waveSize)).str());
  append_range(arguments, forGoal(input));
  append_range(arguments, forDependencies(input));
  if (request.goal != Goal::Check)
    append_range(arguments, Arguments{"-o", output});
  append_range(arguments, Arguments{"-x", input.language, input.path});
  append_range(arguments, ofUser({}));
  // Clang would read the command's other files as OpenCL too.
  if (input.kind != Kind::OpenCl && request.has(Kind::OpenCl))
    std::erase_if(arguments, [](const std::string &flag) { return flag.starts_with("-cl-std="); });
  // The compiles for several GPUs run at once, and only one may write the list of headers.
  if (options.hasArg(OPT_MD, OPT_MMD) && &gpu != &request.gpus.front())
    append_range(arguments, Arguments{"-MF", "/dev/null"});
  return arguments;
}

GpuArguments::Arguments GpuArguments::toLink(llvm::ArrayRef<std::string> objects,
                                             const std::string &output) const {
  Arguments arguments = common();
  append_range(arguments, forTarget());
  append_range(arguments, ownLinkerFlags(invocation.tree));
  append_range(arguments, Arguments{"-L" + sysrootOf(invocation) + "/lib", "-o", output});
  if (!request.isWholeProgram) {
    // The linker generates the code, and so needs the flags that steer that.
    arguments.emplace_back("-flto");
    // OpenCL's printf would stay behind as an undefined symbol that nothing uses.
    if (!invocation.line.options().hasArg(OPT_r))
      arguments.emplace_back("-Wl,--gc-sections");
    for (const std::string &option : invocation.line.options().getAllArgValues(OPT_mllvm))
      append_range(arguments, Arguments{"-Xlinker", "-mllvm=" + option});
  }
  append_range(arguments, ofUser(objects));
  return arguments;
}

} // namespace ferry
