#include "frontend-glue/link/older_objects.h"

#include "backends/target/object_cpu.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

namespace ferry {

using namespace clang::options;

void warnOfOlderObjects(const Invocation &invocation) {
  const llvm::opt::ArgList &options = invocation.line.options();
  if (options.hasArg(OPT_march_EQ, OPT_mcpu_EQ, OPT_mfpu_EQ, OPT_w))
    return;
  Flags machine;
  for (const llvm::opt::Arg *input : options.filtered(OPT_INPUT)) {
    llvm::StringRef path = input->getValue();
    if (path.ends_with(".a") || llvm::sys::path::filename(path).contains(".so"))
      continue;
    // A source is compiled for the row's CPU, and a pipe can be read only once.
    if (!llvm::sys::fs::is_regular_file(path) ||
        !llvm::is_contained({".o", ".obj"}, llvm::sys::path::extension(path)))
      return;
    machine = olderCpuOf(path, invocation.row());
    if (machine.empty())
      return;
  }
  auto names = llvm::map_range(machine, [](const Flag &flag) { return flag.value; });
  const LibraryMachine &needed = invocation.libraries.machine();
  if (!machine.empty())
    llvm::WithColor::warning(llvm::errs(), "ferry")
        << "the objects were compiled for " << llvm::join(names, " with ")
        << ", but the libraries of " << needed.name << " need " << needed.cpu
        << (needed.fpu.empty() ? "" : " with ") << needed.fpu
        << "; give the link the -march, -mcpu or -mfpu of the CPU that is to run it\n";
}

} // namespace ferry
