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

} // namespace

Words GpuArguments::common() const {
  Words arguments = clangProgram(invocation);
  append_range(arguments, treeFlags(invocation));
  arguments.emplace_back(bracketDepthFlag);
  // Each step gets the flags of all the others.
  arguments.emplace_back("-Qunused-arguments");
  // Clang would look for an installation of ROCm.
  append_range(arguments, Words{"--rocm-path=" + invocation.libraries.sysroot(), "-nogpulib"});
  if (!gpu.id.empty())
    arguments.push_back("-mcode-object-version=" + std::to_string(gpu.codeObjectVersion));
  return arguments;
}

Words GpuArguments::forTarget() const {
  Words arguments{"--target=" + invocation.row().llvmTriple.str()};
  if (!gpu.id.empty())
    arguments.push_back("-mcpu=" + gpu.id);
  return arguments;
}

Words GpuArguments::forHip(const GpuInput &input) const {
  const ArgList &options = invocation.line.options();
  std::string headers = invocation.libraries.sysroot() + "/hip";
  Words arguments{"--target=" + gpu::hipHost.str(), "--offload-arch=" + gpu.id,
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
  append_range(arguments,
               Words{"-stdlib++-isystem", headers + "/c++", "-idirafter", headers + "/include"});
  if (!options.hasArg(OPT_no_offload_inc))
    append_range(arguments, Words{"-include", headers + "/include/hip/prelude.h"});
  return arguments;
}

Words GpuArguments::forGoal(const GpuInput &input) const {
  Words arguments;
  if (request.goal == Goal::CodeObject)
    arguments.emplace_back("-c");
  if (input.kind == Kind::Assembly || gpu.id.empty())
    return arguments;
  if (request.goal == Goal::Object || (request.goal == Goal::CodeObject && !request.isWholeProgram))
    append_range(arguments, Words{"-emit-llvm", "-Xclang", "-flto=full"});
  if (!invocation.line.options().hasArg(OPT_no_offloadlib))
    append_range(arguments,
                 Words{"-Xclang", "-mlink-builtin-bitcode", "-Xclang",
                       invocation.libraries.sysroot() + "/" + gpu::libraryInSysroot.str()});
  return arguments;
}

/// Clang would name the file and its target after a temporary output.
Words GpuArguments::forDependencies(const GpuInput &input) const {
  const ArgList &options = invocation.line.options();
  if (!options.hasArg(OPT_MD, OPT_MMD) || request.goal < Goal::Assembly)
    return {};
  std::string output = request.outputFor(input, invocation.line);
  llvm::SmallString<128> file(options.hasArg(OPT_o) ? output
                                                    : llvm::sys::path::filename(input.path));
  llvm::sys::path::replace_extension(file, "d");
  Words arguments{"-MF", file.str().str()};
  if (!options.hasArg(OPT_MT, OPT_MQ))
    append_range(arguments, Words{"-MQ", output});
  return arguments;
}

/// The user's arguments, with `objects`, if there are any, in the places of the input files.
Words GpuArguments::ofUser(llvm::ArrayRef<std::string> objects, bool dropsOpenClStandard) const {
  return invocation.line.argumentsAfter([&](const Arg &flag, Words &words) {
    if (flag.getOption().matches(OPT_INPUT) && !objects.empty())
      words = {objects.consume_front()};
    else if (isSetByFerry(flag) || (dropsOpenClStandard && flag.getOption().matches(OPT_cl_std_EQ)))
      words.clear();
  });
}

Words GpuArguments::toCompile(const GpuInput &input, const std::string &output) const {
  const ArgList &options = invocation.line.options();
  Words arguments = common();
  arguments.emplace_back("-nostdlibinc");
  append_range(arguments, input.kind == Kind::Hip ? forHip(input) : forTarget());
  if (input.kind != Kind::Hip && !options.hasArg(OPT_nostdinc, OPT_nostdlibinc))
    append_range(arguments, Words{"-idirafter", invocation.libraries.sysroot() + "/include"});
  if (!gpu.id.empty())
    for (llvm::StringRef macro : gpu::waveSizeMacros)
      arguments.push_back(("-D" + macro + "=" + llvm::Twine(gpu.waveSize)).str());
  append_range(arguments, forGoal(input));
  append_range(arguments, forDependencies(input));
  if (request.goal != Goal::Check)
    append_range(arguments, Words{"-o", output});
  append_range(arguments, Words{"-x", input.language, input.path});
  // Clang would read the command's other files as OpenCL too.
  append_range(arguments, ofUser({}, input.kind != Kind::OpenCl && request.has(Kind::OpenCl)));
  // The compiles for several GPUs run at once, and only one may write the list of headers.
  if (options.hasArg(OPT_MD, OPT_MMD) && &gpu != &request.gpus.front())
    append_range(arguments, Words{"-MF", "/dev/null"});
  return arguments;
}

Words GpuArguments::toLink(llvm::ArrayRef<std::string> objects, const std::string &output) const {
  Words arguments = common();
  append_range(arguments, forTarget());
  append_range(arguments, ownLinkerFlags(invocation.tree));
  append_range(arguments, Words{"-L" + invocation.libraries.sysroot() + "/lib", "-o", output});
  if (!request.isWholeProgram) {
    // The linker generates the code, and so needs the flags that steer that.
    arguments.emplace_back("-flto");
    // OpenCL's printf would stay behind as an undefined symbol that nothing uses.
    if (!invocation.line.options().hasArg(OPT_r))
      arguments.emplace_back("-Wl,--gc-sections");
    for (const std::string &option : invocation.line.options().getAllArgValues(OPT_mllvm))
      append_range(arguments, Words{"-Xlinker", "-mllvm=" + option});
  }
  append_range(arguments, ofUser(objects, /*dropsOpenClStandard=*/false));
  return arguments;
}

} // namespace ferry
