#pragma once

#include "operators.h"

namespace gputest {

/// Defines one variable.
struct Statement {
  enum Kind { Input, Constant, Operation };

  Kind kind;
  IntegerType type;
  /// For an input: whether it is the same in all of a work-group, and the compiler can tell.
  bool isUniform = false;
  Number constant = 0;
  const Operator *operation = nullptr;
  /// Earlier statements, whose values are first converted to `type`.
  std::vector<size_t> operands;
};

/// One value for each input of a kernel.
using Row = std::vector<Number>;

/// Straight-line code that loads its inputs, which are the first statements, and stores the value
/// of its last statement. Its parameters are an array for each input, and one for the results.
struct GeneratedKernel {
  /// Each variable is a vector of this many elements, or a scalar.
  unsigned elements = 1;
  unsigned groupSize = 1;
  std::vector<Statement> statements;
  /// For each element of each work-item. None leads to undefined behaviour.
  std::vector<Row> rows;

  std::optional<Number> evaluate(const Row &row) const;
  std::string source(const std::string &name) const;
};

/// What a file of such kernels starts with.
std::string prologue();

std::string hexadecimal(Number value, IntegerType type);

} // namespace gputest
