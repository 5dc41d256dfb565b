#include "frontend-glue/compile/function_options.h"

#include "frontend-glue/flags/gcc.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

#include <map>

namespace ferry {
namespace {

using llvm::Attribute;
using llvm::Function;
using llvm::Instruction;
using llvm::StringRef;

void optimizeForSpeed(Function &function) {
  function.removeFnAttr(Attribute::OptimizeForSize);
  function.removeFnAttr(Attribute::MinSize);
}

void optimizeForSize(Function &function) {
  if (!function.hasOptNone())
    function.addFnAttr(Attribute::OptimizeForSize);
}

void doNotOptimize(Function &function) {
  if (function.hasFnAttribute(Attribute::AlwaysInline))
    return;
  optimizeForSpeed(function);
  function.addFnAttr(Attribute::OptimizeNone);
  function.addFnAttr(Attribute::NoInline);
}

constexpr StringRef keepsLoops = "gcc-no-tree-loop-distribute-patterns";

/// Clang has turned the source's own calls into intrinsics by now, so those stay as quick.
void keepLoops(Function &function) {
  function.addFnAttr(keepsLoops);
  for (StringRef name : {"memcpy", "memmove", "memset", "strlen", "wcslen"})
    function.addFnAttr(("no-builtin-" + name).str());
}

void wrapOnOverflow(Function &function) {
  for (Instruction &instruction : llvm::instructions(function)) {
    if (llvm::isa<llvm::OverflowingBinaryOperator>(instruction))
      instruction.setHasNoSignedWrap(false);
    auto *call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    if (call && call->getIntrinsicID() == llvm::Intrinsic::abs)
      call->setArgOperand(1, llvm::ConstantInt::getFalse(function.getContext()));
  }
}

void wrapPointersToo(Function &function) {
  wrapOnOverflow(function);
  for (Instruction &instruction : llvm::instructions(function))
    if (llvm::isa<llvm::GetElementPtrInst>(instruction))
      instruction.dropPoisonGeneratingFlags();
}

void letTypesAlias(Function &function) {
  for (Instruction &instruction : llvm::instructions(function))
    for (unsigned kind : {llvm::LLVMContext::MD_tbaa, llvm::LLVMContext::MD_tbaa_struct})
      instruction.setMetadata(kind, nullptr);
}

void inlineNothingInto(Function &function) {
  for (Instruction &instruction : llvm::instructions(function))
    if (auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction))
      if (!call->hasFnAttr(Attribute::AlwaysInline) && !call->isInlineAsm())
        call->setIsNoInline();
}

template <Attribute::AttrKind Protection> void protectStack(Function &function) {
  for (auto kind :
       {Attribute::StackProtect, Attribute::StackProtectStrong, Attribute::StackProtectReq})
    function.removeFnAttr(kind);
  if (Protection != Attribute::None)
    function.addFnAttr(Protection);
}

llvm::AttributeList withAnyFloats(llvm::LLVMContext &context, llvm::AttributeList attributes) {
  for (unsigned index : attributes.indexes())
    attributes = attributes.removeAttributeAtIndex(context, index, Attribute::NoFPClass);
  return attributes;
}

/// Undoes all of -ffast-math, whichever part of it was named.
void keepFloatsExact(Function &function) {
  llvm::LLVMContext &context = function.getContext();
  for (StringRef assumption : {"no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math"})
    function.removeFnAttr(assumption);
  function.setAttributes(withAnyFloats(context, function.getAttributes()));
  for (Instruction &instruction : llvm::instructions(function)) {
    if (llvm::isa<llvm::FPMathOperator>(instruction))
      instruction.copyFastMathFlags(llvm::FastMathFlags());
    if (auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction))
      call->setAttributes(withAnyFloats(context, call->getAttributes()));
  }
}

/// The fence holds against -ffp-contract=fast too, which the back ends know as a global setting.
void roundEachProduct(Function &function) {
  for (Instruction &instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
    auto *call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    bool isFused = call && call->getIntrinsicID() == llvm::Intrinsic::fmuladd;
    if (!isFused &&
        (instruction.getOpcode() != Instruction::FMul || !instruction.hasAllowContract()))
      continue;
    llvm::IRBuilder<> builder(&instruction);
    llvm::Value *result = builder.CreateArithmeticFence(
        builder.CreateFMul(instruction.getOperand(0), instruction.getOperand(1)),
        instruction.getType());
    instruction.replaceAllUsesWith(isFused ? builder.CreateFAdd(result, call->getArgOperand(2))
                                           : result);
    instruction.eraseFromParent();
  }
}

/// LLVM would move a hot or a cold function to a section such as `.text.unlikely.`.
void keepInPlace(Function &function) {
  function.removeFnAttr(Attribute::Cold);
  function.removeFnAttr(Attribute::Hot);
}

struct Option {
  StringRef name;
  void (*apply)(Function &);
};

constexpr Option honoured[] = {
    {"O0", doNotOptimize},
    {"O1", optimizeForSpeed},
    {"O2", optimizeForSpeed},
    {"O3", optimizeForSpeed},
    {"Ofast", optimizeForSpeed},
    {"Os", optimizeForSize},
    {"Oz", optimizeForSize},
    {"fp-contract=off", roundEachProduct},
    {"no-associative-math", keepFloatsExact},
    {"no-builtin", [](Function &f) { f.addFnAttr("no-builtins"); }},
    {"no-delete-null-pointer-checks",
     [](Function &f) { f.addFnAttr(Attribute::NullPointerIsValid); }},
    {"no-fast-math", keepFloatsExact},
    {"no-finite-math-only", keepFloatsExact},
    {"no-inline", inlineNothingInto},
    {"no-isolate-erroneous-paths-dereference",
     [](Function &f) { f.addFnAttr(Attribute::NullPointerIsValid); }},
    {"no-jump-tables", [](Function &f) { f.addFnAttr("no-jump-tables", "true"); }},
    {"no-omit-frame-pointer", [](Function &f) { f.addFnAttr("frame-pointer", "all"); }},
    {"no-optimize-sibling-calls", [](Function &f) { f.addFnAttr("disable-tail-calls", "true"); }},
    {"no-reciprocal-math", keepFloatsExact},
    {"no-reorder-functions", keepInPlace},
    {"no-stack-protector", protectStack<Attribute::None>},
    {"no-strict-aliasing", letTypesAlias},
    {"no-strict-overflow", wrapPointersToo},
    {"no-tree-loop-distribute-patterns", keepLoops},
    {"no-tree-switch-conversion", [](Function &f) { f.addFnAttr("no-jump-tables", "true"); }},
    {"no-tree-vectorize", [](Function &f) { f.addFnAttr(Attribute::NoImplicitFloat); }},
    {"no-unsafe-math-optimizations", keepFloatsExact},
    {"omit-frame-pointer", [](Function &f) { f.removeFnAttr("frame-pointer"); }},
    {"signed-zeros", keepFloatsExact},
    {"stack-protector", protectStack<Attribute::StackProtect>},
    {"stack-protector-all", protectStack<Attribute::StackProtectReq>},
    {"stack-protector-strong", protectStack<Attribute::StackProtectStrong>},
    {"wrapv", wrapOnOverflow},
};

/// These allow the compiler more, or only tune it.
constexpr StringRef harmless =
    "Og associative-math builtin cx-fortran-rules cx-limited-range delete-null-pointer-checks "
    "fast-math finite-loops finite-math-only fp-contract=fast fp-contract=on inline "
    "inline-functions "
    "jump-tables no-inline-functions no-math-errno no-rounding-math no-signaling-nans "
    "no-signed-zeros no-trapping-math no-trapv no-unroll-loops no-wrapv optimize-sibling-calls "
    "reciprocal-math strict-aliasing strict-overflow unroll-loops unsafe-math-optimizations";

const Option *findHonoured(StringRef name) {
  const Option *option = std::ranges::find(honoured, name, &Option::name);
  return option == std::end(honoured) ? nullptr : option;
}

/// What options have in common if they contradict each other.
StringRef subjectOf(StringRef option) {
  option.consume_front("no-");
  for (StringRef family : {"O", "stack-protector"})
    if (option.starts_with(family))
      return family;
  return option.split('=').first;
}

} // namespace

OptionSupport supportFor(StringRef option) {
  if (findHonoured(option))
    return OptionSupport::Honoured;
  bool isHarmless = isGccTuning(option) || llvm::is_contained(llvm::split(harmless, ' '), option);
  return isHarmless ? OptionSupport::Harmless : OptionSupport::Missing;
}

void applyOptions(Function &function, llvm::ArrayRef<std::string> options) {
  std::map<StringRef, StringRef> latest;
  for (const Attribute &attribute : function.getAttributes().getFnAttrs())
    if (attribute.isStringAttribute())
      if (StringRef name = attribute.getKindAsString(); name.consume_front("gcc-"))
        latest[subjectOf(name)] = name;
  for (StringRef option : options)
    latest[subjectOf(option)] = option;
  for (StringRef name : llvm::make_second_range(latest))
    if (const Option *option = findHonoured(name))
      option->apply(function);
}

void extendOptionsToCallees(llvm::Module &module) {
  std::vector<Function *> pending;
  for (Function &function : module.getFunctionDefs())
    if (function.hasFnAttribute(keepsLoops))
      pending.push_back(&function);
  while (!pending.empty()) {
    Function *caller = pending.back();
    pending.pop_back();
    for (Instruction &instruction : llvm::instructions(*caller)) {
      auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction);
      Function *callee = call ? call->getCalledFunction() : nullptr;
      if (callee && !callee->isDeclaration() && !callee->hasFnAttribute(keepsLoops)) {
        keepLoops(*callee);
        pending.push_back(callee);
      }
    }
  }
}

} // namespace ferry
