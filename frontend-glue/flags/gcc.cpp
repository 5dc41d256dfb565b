#include "frontend-glue/flags/gcc.h"

#include "backends/target/flags.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"

namespace ferry {
namespace {

using llvm::StringRef;
using namespace clang::options;

// Each table is a list of patterns, without the `no-` of the negative form and without any
// `=VALUE`.

/// After `-f`: GCC's passes, its heuristics and its reports.
constexpr StringRef tuning =
    "aggressive-loop-optimizations align-* allow-store-data-races auto-inc-dec branch-count-reg "
    "caller-saves canonical-system-headers code-hoisting concepts-diagnostics-depth conserve-stack "
    "cprop-registers crossjumping cse-* dce default-inline defer-pop devirtualize* "
    "diagnostics-* dse early-inlining expensive-optimizations fat-lto-objects float-store "
    "forward-propagate function-cse gcse* gnu-unique graphite* guess-branch-probability "
    "hoist-adjacent-loads if-conversion* indirect-inlining inline-functions-called-once "
    "inline-limit* inline-small-functions ipa-* ira-* isolate-erroneous-paths-* ivopts "
    "lifetime-dse loop-* lto-compression-level lto-partition merge-constants merge-debug-strings "
    "modulo-sched* move-loop-* opt-info* optimize-strlen partial-inlining peel-loops peephole* "
    "predictive-commoning prefetch-loop-arrays pretty-templates printf-return-value "
    "profile-correction ree rename-registers reorder-* rerun-* sched* section-anchors sel-sched-* "
    "selective-scheduling* shrink-wrap* split-ivs-in-unroller split-loops split-paths "
    "split-wide-types* ssa-* store-merging strength-reduce thread-jumps tracer "
    "track-macro-expansion tree-* unit-at-a-time unroll-all-loops unswitch-loops use-linker-plugin "
    "var-tracking* variable-expansion-in-unroller vect-cost-model web whole-program";

/// After `-W`: warnings that only GCC has.
constexpr StringRef warnings =
    "aggressive-loop-optimizations alloc-size-larger-than alloc-zero alloca-larger-than analyzer-* "
    "arith-conversion attribute-alias bidi-chars builtin-declaration-mismatch "
    "catch-value class-memaccess clobbered conditionally-supported dangling-pointer "
    "dangling-reference discarded-array-qualifiers discarded-qualifiers duplicated-* "
    "format-contains-nul literal-suffix logical-op lto-type-mismatch maybe-uninitialized "
    "missing-parameter-type noexcept nonnull-compare normalized old-style-declaration "
    "packed-bitfield-compat packed-not-aligned restrict "
    "strict-null-sentinel stringop-* subobject-linkage suggest-attribute suggest-final-* "
    "trampolines unsafe-loop-optimizations unsuffixed-float-constants use-after-free "
    "useless-cast vector-operation-performance vla-larger-than zero-length-bounds";

bool isListed(StringRef table, StringRef name) {
  name.consume_front("no-");
  name.consume_front("error=");
  name = name.split('=').first;
  return llvm::any_of(llvm::split(table, ' '),
                      [&](StringRef pattern) { return matchesPattern(pattern, name); });
}

/// GNU as's `-a[cdghlmns][=FILE]`, which the makefiles of chip vendors pass for every file.
bool asksForListing(StringRef flag) {
  return flag.consume_front("-a") && flag.split('=').first.ltrim("cdghlmns").empty();
}

} // namespace

bool isHarmlessGccFlag(const llvm::opt::Arg &flag) {
  const llvm::opt::Option option = flag.getOption();
  if (option.matches(OPT__param))
    return !StringRef(flag.getValue()).starts_with("ssp-buffer-size=");
  if (option.matches(OPT_Wa_COMMA))
    return llvm::all_of(flag.getValues(), asksForListing);
  if (option.matches(OPT_W_Joined))
    return isListed(warnings, flag.getValue());
  if (!option.matches(OPT_UNKNOWN) && !option.matches(OPT_clang_ignored_gcc_optimization_f_Group))
    return false;
  StringRef name = flag.getSpelling();
  return name.consume_front("-f") && isGccTuning(name);
}

bool isGccTuning(StringRef name) {
  return isListed(tuning, name);
}

} // namespace ferry
