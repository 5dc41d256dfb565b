#include "frontend-glue/flags/rules.h"

#include "backends/target/backend.h"
#include "frontend-glue/flags/gcc.h"
#include "clang/Options/Options.h"

namespace ferry {
namespace {

constexpr llvm::StringRef ownAssembler = "ferry always uses its own assembler";
constexpr llvm::StringRef ownLinker = "ferry always links with its own LLD";
constexpr llvm::StringRef noPlugins = "ferry is a static executable and loads no plug-ins";
constexpr llvm::StringRef noSuchLimit =
    "Clang checks no such limit; see -Wstack-usage=, -Walloca and -Wvla";
constexpr llvm::StringRef notTheHost = "the CPU of the machine that compiles is not the target's";

constexpr FlagRule commonRules[] = {
    {"-fuse-ld=lld", FlagRule::Replace, ""},
    {"-fuse-ld=bfd", FlagRule::Replace, ""},
    {"-fuse-ld=gold", FlagRule::Replace, ""},
    {"-fuse-ld=*", FlagRule::Refuse, "", ownLinker},
    {"--ld-path=*", FlagRule::Refuse, "", ownLinker},
    {"-fno-integrated-as", FlagRule::Refuse, "", ownAssembler},
    {"-no-integrated-as", FlagRule::Refuse, "", ownAssembler},
    {"-fplugin=*", FlagRule::Refuse, "", noPlugins},
    {"-fpass-plugin=*", FlagRule::Refuse, "", noPlugins},
    {"-march=native*", FlagRule::Refuse, "", notTheHost},
    {"-mcpu=native*", FlagRule::Refuse, "", notTheHost},
    {"-mtune=native", FlagRule::Refuse, "", notTheHost},
    {"--driver-mode=cl", FlagRule::Refuse, "", "ferry takes GCC's style of flags only"},
    // Clang would ignore these, and the program would do something else than with GCC.
    {"-fnon-call-exceptions", FlagRule::Refuse, "",
     "LLVM cannot unwind from a faulting instruction"},
    {"-fsignaling-nans", FlagRule::Refuse, "", "use -ffp-exception-behavior=strict"},
    {"-fsingle-precision-constant", FlagRule::Refuse, "", "give the constants the suffix f"},
    {"-fno-toplevel-reorder", FlagRule::Refuse, "", "LLVM does not keep the order of definitions"},
    {"-fno-unit-at-a-time", FlagRule::Refuse, "", "LLVM does not keep the order of definitions"},
    {"-funsigned-bitfields", FlagRule::Refuse, "", "declare the bit fields as unsigned"},
    {"-muclibc", FlagRule::Refuse, "", "the triple chooses the C library"},
    {"-fprofile", FlagRule::Refuse, "", "use -pg"},
    {"-fstack-check", FlagRule::Refuse, "", "LLVM has no such checks"},
    // Limits that would guard nothing.
    {"-Walloc-size-larger-than=*", FlagRule::Refuse, "", noSuchLimit},
    {"-Walloca-larger-than=*", FlagRule::Refuse, "", noSuchLimit},
    {"-Wlarger-than*", FlagRule::Refuse, "", noSuchLimit},
    {"-Wvla-larger-than=*", FlagRule::Refuse, "", noSuchLimit},
    {"-Werror=alloc-size-larger-than=*", FlagRule::Refuse, "", noSuchLimit},
    {"-Werror=alloca-larger-than=*", FlagRule::Refuse, "", noSuchLimit},
    {"-Werror=larger-than=*", FlagRule::Refuse, "", noSuchLimit},
    {"-Werror=vla-larger-than=*", FlagRule::Refuse, "", noSuchLimit},
    // Passes of GCC's that start-up code and C libraries must keep away.
    {"-fno-isolate-erroneous-paths-dereference", FlagRule::Replace,
     "-fno-delete-null-pointer-checks"},
    {"-fno-tree-loop-vectorize", FlagRule::Replace, "-fno-vectorize"},
    {"-fno-tree-switch-conversion", FlagRule::Replace, "-fno-jump-tables"},
    // function_options.cpp and stack_usage.cpp act on these attributes.
    {"-fno-tree-loop-distribute-patterns", FlagRule::Replace,
     "-Xclang=-default-function-attr -Xclang=gcc-no-tree-loop-distribute-patterns"},
    {"-fno-reorder-functions", FlagRule::Replace,
     "-Xclang=-default-function-attr -Xclang=gcc-no-reorder-functions"},
    {"-Wstack-usage=*", FlagRule::Replace,
     "-Xclang=-default-function-attr -Xclang=gcc-stack-usage=*"},
    {"-Werror=stack-usage=*", FlagRule::Replace,
     "-Werror=frame-larger-than -Xclang=-default-function-attr -Xclang=gcc-stack-usage=*"},
    {"-Wno-error=stack-usage*", FlagRule::Replace, "-Wno-error=frame-larger-than"},
    {"-Wno-stack-usage", FlagRule::Replace,
     "-Xclang=-default-function-attr -Xclang=gcc-stack-usage="},
    // Only GCC has levels of these warnings.
    {"-Warray-bounds=0", FlagRule::Replace, "-Wno-array-bounds"},
    {"-Warray-bounds=*", FlagRule::Replace, "-Warray-bounds"},
    {"-Wcast-align=strict", FlagRule::Replace, "-Wcast-align"},
    {"-Wformat-overflow=*", FlagRule::Replace, ""},
    {"-Wformat-truncation=*", FlagRule::Replace, ""},
    // Clang's warning does not know the comments that silence GCC's.
    {"-Wimplicit-fallthrough=*", FlagRule::Replace, ""},
    {"-Wshadow=*", FlagRule::Replace, ""},
    {"-Wshift-overflow=*", FlagRule::Replace, ""},
    {"-Wunused-const-variable=*", FlagRule::Replace, ""},
};

/// A toolchain's scripts pass its flags for the linker on every call, marked as possibly unused.
/// Clang would count them as inputs, so that `cc -v` linked and `cpp` ignored its standard input.
std::vector<const llvm::opt::Arg *> idleLinkerFlags(const CommandLine &line) {
  using namespace clang::options;
  std::vector<const llvm::opt::Arg *> idle;
  bool isMarked = false;
  for (const llvm::opt::Arg *flag : line.options()) {
    const llvm::opt::Option option = flag->getOption();
    if (option.matches(OPT_start_no_unused_arguments))
      isMarked = true;
    else if (option.matches(OPT_end_no_unused_arguments))
      isMarked = false;
    else if (option.hasFlag(LinkerInput) && isMarked)
      idle.push_back(flag);
    else if (option.hasFlag(LinkerInput) || option.matches(OPT_INPUT))
      return {};
  }
  return idle;
}

} // namespace

llvm::Expected<CommandLine> applyFlagRules(const CommandLine &line, const Target &target) {
  std::vector<FlagRule> rules = backendOf(target).flagRules();
  llvm::append_range(rules, commonRules);
  llvm::Expected<CommandLine> result = line.rewritten(rules);
  if (!result)
    return result;
  *result = result->without([idle = idleLinkerFlags(*result)](const llvm::opt::Arg &flag) {
    return isHarmlessGccFlag(flag) || llvm::is_contained(idle, &flag);
  });
  Flags flags = result->machineFlags();
  rules = backendOf(target).flagRulesGiven(target, flags);
  return rules.empty() ? std::move(result) : result->rewritten(rules);
}

} // namespace ferry
