#include "frontend-glue/link/runtimes.h"

#include "backends/support/error.h"
#include "sysroots/locate/links.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;
using namespace clang::options;

struct Runtime {
  StringRef file; ///< Its `-l` argument, or how the name of its file starts.
  StringRef description;
  /// What makes Clang link it.
  ID flag = OPT_INVALID;
  ID otherFlag = OPT_INVALID;
};

/// The first entry that matches counts.
constexpr Runtime runtimes[] = {
    {"libclang_rt.profile", "runtime for coverage and profiles"},
    {"libclang_rt.xray", "XRay runtime", OPT_fxray_instrument},
    {"libclang_rt.memprof", "memory profiler", OPT_fmemory_profile, OPT_fmemory_profile_EQ},
    {"libclang_rt.builtins", "compiler-rt", OPT_rtlib_EQ},
    {"libclang_rt.", "runtime for that sanitizer", OPT_fsanitize_EQ, OPT_shared_libsan},
    {"gcrt1.o", "runtime for gprof", OPT_pg},
    {"rcrt1.o", "start file for static PIEs", OPT_static_pie},
    {"-lomp", "OpenMP runtime", OPT_fopenmp, OPT_fopenmp_EQ},
    {"-lgomp", "OpenMP runtime", OPT_fopenmp, OPT_fopenmp_EQ},
    {"-lc++", "C++ library"},
};

bool isRuntime(const LinkerArgument &argument, StringRef file) {
  if (file.consume_front("-l"))
    return argument.kind == LinkerArgument::Library && argument.value == file;
  return argument.kind == LinkerArgument::Input &&
         llvm::sys::path::filename(argument.value).starts_with(file);
}

bool isFound(const LinkerArgument &argument, const LibrarySearch &search) {
  if (argument.kind == LinkerArgument::Library)
    return !search.findLibrary(argument.value).empty();
  return llvm::sys::fs::exists(resolveInSysroot(search.sysroot, argument.value));
}

llvm::Error explain(const Runtime &runtime, const Invocation &invocation) {
  const llvm::opt::ArgList &options = invocation.line.options();
  std::vector<std::string> flags;
  for (const llvm::opt::Arg *flag : options.filtered(runtime.flag, runtime.otherFlag))
    flags.push_back(flag->getAsString(options));
  std::string lack = (invocation.libraries.machine().name + " has no " + runtime.description).str();
  return failure(flags.empty() ? lack
                               : "cannot link with '" + llvm::join(flags, " ") + "': " + lack);
}

} // namespace

llvm::Error checkRuntimes(const Link &link, const Invocation &invocation) {
  for (const LinkerArgument &argument : link.arguments()) {
    const Runtime *runtime = llvm::find_if(
        runtimes, [&](const Runtime &runtime) { return isRuntime(argument, runtime.file); });
    if (runtime != std::end(runtimes) && !isFound(argument, link.search()))
      return explain(*runtime, invocation);
  }
  return llvm::Error::success();
}

} // namespace ferry
