// The integer operations of generated kernels: how each is written in C, and what it gives.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gputest {

/// Wide enough for the exact value of any integer type, signed or not.
using Number = __int128;

struct IntegerType {
  unsigned width;
  bool isSigned;

  Number lowest() const { return isSigned ? -(Number{1} << (width - 1)) : 0; }
  Number highest() const { return lowest() + (Number{1} << width) - 1; }
  /// C's conversion to this type.
  Number wrap(Number value) const;
  /// The typedef in the kernels' source.
  std::string name(unsigned elements) const;

  bool operator==(const IntegerType &) const = default;
};

struct Operands {
  IntegerType type;
  Number a, b, c;
};

struct Operator {
  /// A, B and C stand for the operands, and W for their width. It suits scalars and vectors alike.
  std::string text;
  /// The result before it wraps. Nothing if C leaves it undefined, even with -fwrapv.
  std::optional<Number> (*evaluate)(const Operands &);

  unsigned arity() const;
};

extern const std::vector<Operator> operators;

const Operator &findOperator(const std::string &text);

} // namespace gputest
