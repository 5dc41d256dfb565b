// The arithmetic behind instructions, apart from where its operands live. One operation serves the
// scalar, vector, packed and atomic instructions that share it.
#pragma once

#include "bits.h"
#include "instruction.h"

#include <array>
#include <functional>
#include <span>
#include <type_traits>
#include <utility>

namespace gpusim {

struct Type {
  /// 1 for a flag: SCC to a scalar instruction, and the lane's bit of a mask to a vector
  /// instruction.
  unsigned width;
  bool isFloat;
  bool isSigned;

  bool isFlag() const { return width == 1; }
};

template <class T>
constexpr Type typeOf{std::is_same_v<T, bool> ? 1 : 8 * sizeof(T), !std::is_integral_v<T>,
                      std::is_signed_v<T>};

/// A result that comes with a carry or a condition.
template <class T> struct Flagged {
  T value;
  bool flag;
};

using Sources = std::array<uint64_t, 4>;
using Result = Flagged<uint64_t>;

/// A function on bits, made from a plain function whose signature gives the operands' types.
struct Operation {
  std::vector<Type> sources;
  Type result{};
  bool setsFlag = false;
  std::function<Result(const Sources &)> apply;

  template <class R, class... A> Operation(R (*function)(A...)) : sources{typeOf<A>...} {
    describeResult(R{});
    apply = [function](const Sources &bits) {
      return [&]<size_t... Index>(std::index_sequence<Index...>) {
        return toResult(function(fromBits<A>(bits[Index])...));
      }(std::index_sequence_for<A...>{});
    };
  }
  template <class Lambda>
    requires requires(Lambda lambda) { +lambda; }
  Operation(Lambda lambda) : Operation(+lambda) {}

private:
  template <class T> void describeResult(T) {
    result = typeOf<T>;
    setsFlag = result.isFlag();
  }
  template <class T> void describeResult(Flagged<T>) {
    result = typeOf<T>;
    setsFlag = true;
  }
  template <class T> static Result toResult(T value) { return {toBits(value), toBits(value) != 0}; }
  template <class T> static Result toResult(Flagged<T> both) {
    return {toBits(both.value), both.flag};
  }
};

/// Keyed by the names of the vector instructions without `v_`, where there are any. Spaces separate
/// a row's names.
using OperationTable = std::vector<std::pair<std::string, Operation>>;

OperationTable concatenate(std::initializer_list<OperationTable> tables);

OperationTable integerOperations();
OperationTable floatOperations();
OperationTable divisionOperations();
OperationTable comparisons();

/// Null if there is none of that name.
const Operation *findOperation(std::string_view name);

/// Gives a constant the bits that it has as an operand of `type`. Other operands pass through.
Operand withType(Operand operand, Type type);

/// The typed sources of `operation`. Those that the instruction does not print are its
/// `destination` (as in `v_fmac`) or, for a flag, `flags`.
std::vector<Operand> sourcesOf(const Operation &operation, std::span<const Operand> printed,
                               const Operand &destination, const Operand &flags);

} // namespace gpusim
