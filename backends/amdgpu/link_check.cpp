#include "backends/amdgpu/link_check.h"

#include "backends/amdgpu/passes.h"
#include "backends/support/error.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/IRObjectFile.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/MemoryBuffer.h"

#include <map>
#include <set>

namespace ferry::gpu {
namespace {

using llvm::Error;
using llvm::StringRef;
using llvm::object::BasicSymbolRef;
using llvm::object::SymbolicFile;
using Names = std::set<std::string>;

/// An object file or an archive's member, with its global symbols.
struct Unit {
  std::string path;
  bool isMachineCode;
  bool isRawBitcode;
  Names undefined;
  Names weak;
  Names functions;
  Names fromLibrary;
  /// For each function that it declares or defines, what `wordArraysOf` gives.
  std::map<std::string, std::vector<uint64_t>> wordArrays;
};

/// The lengths of the arrays of 32-bit words among a function's result and parameters. A union with
/// padding travels as one, where stock Clang and ferry 0.1 spread its fields over other registers.
std::vector<uint64_t> wordArraysOf(const llvm::Function &function) {
  std::vector<uint64_t> lengths;
  for (const llvm::Type *type : function.getFunctionType()->subtypes())
    if (type->isArrayTy() && type->getArrayElementType()->isIntegerTy(32))
      lengths.push_back(type->getArrayNumElements());
  return lengths;
}

void addSignatures(Unit &unit, const llvm::object::IRObjectFile &file) {
  for (const llvm::Module &module : file.modules())
    for (const llvm::Function &function : module) {
      // Clang declares no parameters if there is no prototype, or if a type in it is incomplete.
      bool isUnknown = function.isDeclaration() && function.arg_empty() &&
                       (function.isVarArg() || function.getReturnType()->isVoidTy());
      if (!function.hasLocalLinkage() && !isUnknown)
        unit.wordArrays.emplace(function.getName(), wordArraysOf(function));
    }
}

/// Assembly need not give its functions a type, so this goes by their section.
bool isCode(const SymbolicFile &file, BasicSymbolRef symbol, uint32_t flags) {
  const auto *object = llvm::dyn_cast<llvm::object::ObjectFile>(&file);
  if (!object)
    return flags & BasicSymbolRef::SF_Executable;
  auto section = llvm::expectedToOptional(llvm::object::SymbolRef(symbol).getSection());
  return section && *section != object->section_end() && (*section)->isText();
}

void addSymbol(Unit &unit, const SymbolicFile &file, BasicSymbolRef symbol) {
  uint32_t flags = llvm::expectedToOptional(symbol.getFlags()).value_or(0);
  std::string name;
  llvm::raw_string_ostream out(name);
  if (!(flags & BasicSymbolRef::SF_Global) || llvm::errorToBool(symbol.printName(out)))
    return;
  if (StringRef rest = name; rest.consume_front(libraryUsePrefix)) {
    unit.fromLibrary.insert(rest.str());
  } else if (flags & BasicSymbolRef::SF_Undefined) {
    unit.undefined.insert(name);
  } else {
    if (flags & BasicSymbolRef::SF_Weak)
      unit.weak.insert(name);
    if (isCode(file, symbol, flags))
      unit.functions.insert(name);
  }
}

/// A file that cannot be read has no symbols here, and is left for the linker to report.
Unit readUnit(const LinkerFile &input) {
  Unit unit{.path = input.name};
  llvm::LLVMContext context;
  auto aligned = llvm::MemoryBuffer::getMemBufferCopy(input.bytes);
  auto file = llvm::expectedToOptional(
      SymbolicFile::createSymbolicFile(*aligned, llvm::file_magic::unknown, &context));
  if (!file)
    return unit;
  unit.isMachineCode = !(*file)->isIR();
  unit.isRawBitcode = (*file)->isIR() && llvm::expectedToOptional(gpuOfBitcode(*aligned)) == "";
  for (BasicSymbolRef symbol : (*file)->symbols())
    addSymbol(unit, **file, symbol);
  if (const auto *bitcode = llvm::dyn_cast<llvm::object::IRObjectFile>(file->get()))
    addSignatures(unit, *bitcode);
  return unit;
}

/// The files that the linker takes, and the members that it would but for the device library.
std::vector<Unit> unitsOf(const Resolution &resolution) {
  std::vector<Unit> units;
  Names fromLibrary;
  for (const LinkerFile &file : resolution.files())
    llvm::set_union(fromLibrary, units.emplace_back(readUnit(file)).fromLibrary);
  std::set<const char *> seen;
  for (const std::string &name : fromLibrary)
    if (auto member = resolution.unusedMemberWith(name);
        member && seen.insert(member->bytes.data()).second)
      units.push_back(readUnit(*member));
  return units;
}

bool disagreeOnSignature(const Unit &caller, const Unit &callee, const std::string &name) {
  auto declared = caller.wordArrays.find(name);
  auto defined = callee.wordArrays.find(name);
  return declared != caller.wordArrays.end() && defined != callee.wordArrays.end() &&
         declared->second != defined->second;
}

Error checkCalls(const Unit &caller, const Unit &callee) {
  bool areApart = caller.isMachineCode || callee.isMachineCode;
  for (const std::string &name : callee.functions) {
    if (caller.fromLibrary.contains(name) && !callee.weak.contains(name))
      return failure("'" + callee.path + "' defines '" + name + "', but '" + caller.path +
                     "' holds the device library's function of that name; rename yours");
    // The linker may replace a weak definition with the other file's.
    if (areApart && (caller.undefined.contains(name) || caller.weak.contains(name)))
      return failure("'" + caller.path + "' cannot call '" + name + "' in '" + callee.path +
                     "': their machine code is generated separately, so a kernel could get too "
                     "few registers; link sources, or objects that -c made of sources");
    if (disagreeOnSignature(caller, callee, name))
      return failure("'" + caller.path + "' and '" + callee.path + "' pass the values of '" + name +
                     "' in different registers; give it one prototype, and compile both with " +
                     "this ferry");
  }
  return Error::success();
}

Error checkUnits(llvm::ArrayRef<Unit> units) {
  for (const Unit &unit : units) {
    if (unit.isRawBitcode)
      return failure("'" + unit.path + "' is bitcode that ferry has not compiled for a GPU; " +
                     "compile it first, with '-c -x ir'");
    for (const Unit &other : units)
      if (&other != &unit)
        if (Error error = checkCalls(unit, other))
          return error;
  }
  return Error::success();
}

} // namespace

Error checkLink(const Resolution &resolution) {
  return checkUnits(unitsOf(resolution));
}

} // namespace ferry::gpu
