#include "operation.h"

#include "fault.h"

#include <sstream>

namespace gpusim {
namespace {

std::map<std::string, Operation, std::less<>> indexOperations() {
  std::map<std::string, Operation, std::less<>> index;
  for (const auto &[names, operation] :
       concatenate({integerOperations(), floatOperations(), divisionOperations(), comparisons()})) {
    std::istringstream words(names);
    for (std::string name; words >> name;)
      index.emplace(name, operation);
  }
  return index;
}

uint64_t realAs(double value, Type type) {
  if (type.width == 64)
    return toBits(value);
  return type.width == 16 && type.isFloat ? toBits(static_cast<Half>(value))
                                          : toBits(static_cast<float>(value));
}

/// A literal has only 32 bits. See "Conversion of Integer Values" in LLVM's AMDGPUOperandSyntax.
uint64_t widenLiteral(uint64_t literal, Type type) {
  if (type.isFloat)
    return literal << 32;
  return type.isSigned ? signExtend(literal, 32) : literal;
}

} // namespace

OperationTable concatenate(std::initializer_list<OperationTable> tables) {
  OperationTable all;
  for (const OperationTable &table : tables)
    all.insert(all.end(), table.begin(), table.end());
  return all;
}

const Operation *findOperation(std::string_view name) {
  static const auto index = indexOperations();
  const auto found = index.find(name);
  return found == index.end() ? nullptr : &found->second;
}

Operand withType(Operand operand, Type type) {
  if (operand.kind == Operand::Real) {
    operand.kind = Operand::Integer;
    operand.constant = realAs(fromBits<double>(operand.constant), type);
  } else if (operand.isLiteral && type.width == 64) {
    operand.constant = widenLiteral(operand.constant, type);
  }
  return operand;
}

std::vector<Operand> sourcesOf(const Operation &operation, std::span<const Operand> printed,
                               const Operand &destination, const Operand &flags) {
  if (printed.size() > operation.sources.size())
    throw Fault("more operands than the operation has");
  std::vector<Operand> sources;
  for (const Type type : operation.sources) {
    const Operand &implied = type.isFlag() ? flags : destination;
    sources.push_back(
        withType(sources.size() < printed.size() ? printed[sources.size()] : implied, type));
  }
  return sources;
}

} // namespace gpusim
