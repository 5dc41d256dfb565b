// Clang turns `sinf` and `__builtin_sinf` alike into an intrinsic, which on a CPU becomes a call to
// libm again. The GPU's back end makes no such calls.

#include "backends/amdgpu/math.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

namespace ferry::gpu {
namespace {

using llvm::IRBuilder;
using llvm::StringRef;
using llvm::Value;
namespace Intrinsic = llvm::Intrinsic;

struct Routine {
  Intrinsic::ID intrinsic;
  StringRef name;
  /// The back end's own single precision is accurate, and is what the library itself uses.
  bool isOnlyForDouble = false;
};

constexpr Routine routines[] = {
    {Intrinsic::acos, "acos"},       {Intrinsic::asin, "asin"},
    {Intrinsic::atan, "atan"},       {Intrinsic::atan2, "atan2"},
    {Intrinsic::cos, "cos"},         {Intrinsic::cosh, "cosh"},
    {Intrinsic::exp, "exp", true},   {Intrinsic::exp10, "exp10", true},
    {Intrinsic::exp2, "exp2", true}, {Intrinsic::log, "log", true},
    {Intrinsic::log2, "log2", true}, {Intrinsic::log10, "log10", true},
    {Intrinsic::pow, "pow"},         {Intrinsic::powi, "pown"},
    {Intrinsic::sin, "sin"},         {Intrinsic::sinh, "sinh"},
    {Intrinsic::tan, "tan"},         {Intrinsic::tanh, "tanh"},
};

/// Types narrower than `float` are computed as `float`.
Value *callForScalars(IRBuilder<> &builder, StringRef name, llvm::SmallVector<Value *> operands) {
  llvm::Type *type = operands.front()->getType();
  llvm::Type *working = type->isDoubleTy() ? type : builder.getFloatTy();
  llvm::SmallVector<llvm::Type *> parameters;
  for (Value *&operand : operands) {
    if (operand->getType() == type)
      operand = builder.CreateFPExt(operand, working);
    parameters.push_back(operand->getType());
  }
  llvm::FunctionCallee routine = builder.GetInsertBlock()->getModule()->getOrInsertFunction(
      ("__ocml_" + name + (type->isDoubleTy() ? "_f64" : "_f32")).str(),
      llvm::FunctionType::get(working, parameters, /*isVarArg=*/false));
  return builder.CreateFPTrunc(builder.CreateCall(routine, operands), type);
}

Value *callRoutine(IRBuilder<> &builder, StringRef name, llvm::SmallVector<Value *> operands) {
  auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(operands.front()->getType());
  if (!vector)
    return callForScalars(builder, name, std::move(operands));
  Value *result = llvm::PoisonValue::get(vector);
  for (unsigned index = 0; index < vector->getNumElements(); ++index) {
    llvm::SmallVector<Value *> elements = operands;
    for (Value *&element : elements)
      if (element->getType()->isVectorTy())
        element = builder.CreateExtractElement(element, index);
    result = builder.CreateInsertElement(result, callForScalars(builder, name, elements), index);
  }
  return result;
}

Value *makePair(IRBuilder<> &builder, llvm::Type *type, Value *first, Value *second) {
  Value *pair = builder.CreateInsertValue(llvm::PoisonValue::get(type), first, 0);
  return builder.CreateInsertValue(pair, second, 1);
}

/// The whole part equals `x` also for an infinity, whose fraction is zero and not their difference.
Value *splitAtPoint(IRBuilder<> &builder, llvm::Type *pair, Value *x) {
  Value *whole = builder.CreateUnaryIntrinsic(Intrinsic::trunc, x);
  Value *isWhole = builder.CreateFCmpOEQ(x, whole);
  Value *rest = builder.CreateFSub(x, whole);
  Value *fraction = builder.CreateSelect(isWhole, llvm::ConstantFP::getZero(x->getType()), rest);
  return makePair(builder, pair, builder.CreateCopySign(fraction, x), whole);
}

/// Null if the back end does the operation well.
Value *replacementFor(llvm::IntrinsicInst &call) {
  IRBuilder<> builder(&call);
  llvm::SmallVector<Value *> operands(call.args());
  if (call.getIntrinsicID() == Intrinsic::modf)
    return splitAtPoint(builder, call.getType(), operands.front());
  if (call.getIntrinsicID() == Intrinsic::sincos) {
    Value *sine = callRoutine(builder, "sin", operands);
    return makePair(builder, call.getType(), sine, callRoutine(builder, "cos", operands));
  }
  for (const Routine &routine : routines)
    if (routine.intrinsic == call.getIntrinsicID() &&
        (!routine.isOnlyForDouble || call.getType()->getScalarType()->isDoubleTy()))
      return callRoutine(builder, routine.name, operands);
  return nullptr;
}

} // namespace

void callLibraryForMath(llvm::Module &module) {
  for (llvm::Function &function : module)
    for (llvm::Instruction &instruction : llvm::make_early_inc_range(llvm::instructions(function)))
      if (auto *call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction))
        if (Value *replacement = replacementFor(*call)) {
          call->replaceAllUsesWith(replacement);
          call->eraseFromParent();
        }
}

} // namespace ferry::gpu
