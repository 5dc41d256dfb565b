#include "generator.h"

#include <algorithm>
#include <random>

namespace gputest {
namespace {

constexpr unsigned rowCount = 256;

const std::string shiftLeft = "A << (B & (W - 1))", shiftRight = "A >> (B & (W - 1))";

/// Draws from the engine itself, since the standard's distributions differ between libraries.
class Generator {
public:
  explicit Generator(uint64_t seed) : random(seed) {}

  GeneratedKernel generate() {
    do
      writeStatements();
    while (!drawRows());
    return kernel;
  }

private:
  /// The number of a statement.
  using Value = size_t;

  unsigned below(size_t limit) { return random() % limit; }
  bool oneIn(unsigned count) { return below(count) == 0; }
  template <class T> T anyOf(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  IntegerType anyType() { return {anyOf({8U, 16U, 16U, 32U, 32U, 32U, 64U}), oneIn(2)}; }
  IntegerType wideType() { return {anyOf({16U, 32U, 32U, 32U, 64U}), oneIn(2)}; }

  /// Around the widths at which the back end changes its method.
  unsigned anyWidthUpTo(unsigned limit) {
    return std::min(limit, anyOf({7U, 8U, 8U, 10U, 15U, 16U, 16U, 22U, 23U, 24U, 24U, 25U, 31U, 32U,
                                  32U, 33U}));
  }

  Number anyNumber(IntegerType type) {
    const Number power = Number{1} << anyWidthUpTo(type.width), noise = random();
    const Number small = Number{below(9)} - 4;
    return type.wrap(anyOf<Number>({-1, small, below(16), power - 1 - below(8), power + small,
                                    power / 2, -power / 2, noise % power, noise, noise}));
  }

  Value add(Statement statement) {
    kernel.statements.push_back(std::move(statement));
    return kernel.statements.size() - 1;
  }
  Value constant(IntegerType type, Number value) {
    return add({.kind = Statement::Constant, .type = type, .constant = type.wrap(value)});
  }
  Value apply(const std::string &text, IntegerType type, std::vector<Value> operands) {
    return add({.kind = Statement::Operation,
                .type = type,
                .operation = &findOperator(text),
                .operands = std::move(operands)});
  }
  Value withConstant(const std::string &text, IntegerType type, Value value, Number number) {
    return apply(text, type, {value, constant(type, number)});
  }

  /// An input, or something already computed.
  Value leaf() {
    const Value value = below(oneIn(2) ? inputCount : kernel.statements.size());
    return kernel.statements[value].kind == Statement::Constant ? leaf() : value;
  }

  /// A value of which the compiler can tell that it has at most `width` bits.
  Value narrowed(IntegerType type, unsigned width, bool isSigned, Value value) {
    const IntegerType wide{type.width, isSigned};
    if (oneIn(6))
      return withConstant(shiftRight, wide, value, type.width - width);
    if (oneIn(4))
      value = withConstant(shiftRight, {type.width, oneIn(2)}, value,
                           Number{8} * below(type.width / 8));
    if (width == 8 || width == 16 || width == 32)
      return apply("A", {width, isSigned}, {value});
    if (!isSigned)
      return withConstant("A & B", wide, value, (Number{1} << width) - 1);
    value = withConstant(shiftLeft, wide, value, type.width - width);
    return withConstant(shiftRight, wide, value, type.width - width);
  }

  Value division(unsigned depth) {
    const IntegerType type = oneIn(4) ? anyType() : IntegerType{anyOf({32U, 32U, 64U}), oneIn(2)};
    const unsigned width =
        oneIn(2) ? anyWidthUpTo(type.width) : std::min(type.width, anyOf({8U, 16U, 24U, 24U, 32U}));
    const bool isSigned = type.isSigned != oneIn(4);
    // Edge values survive best in an operand that comes straight from an input.
    const auto operand = [&](Value input) {
      const Value value = oneIn(3) ? expression(type, depth) : input;
      if (oneIn(8))
        return value;
      const unsigned ownWidth = oneIn(4) ? anyWidthUpTo(type.width) : width;
      return narrowed(type, ownWidth, isSigned != oneIn(8), value);
    };
    const std::vector operands = {operand(0),
                                  oneIn(8) ? constant(type, anyNumber(type)) : operand(1)};
    if (oneIn(6))
      return apply("A ^ B", type, {apply("A / B", type, operands), apply("A % B", type, operands)});
    return apply(oneIn(3) ? "A % B" : "A / B", type, operands);
  }

  /// Nearly a dot product, or a 24-bit multiplication.
  Value sumOfProducts(unsigned depth) {
    const IntegerType type = wideType();
    const unsigned width = oneIn(3) ? anyWidthUpTo(type.width) : 8;
    const auto factor = [&] {
      const unsigned ownWidth = oneIn(12) ? anyWidthUpTo(type.width) : width;
      const Value bytes =
          withConstant(shiftRight, {32, type.isSigned}, leaf(), Number{8} * below(4));
      return narrowed(type, ownWidth, type.isSigned != oneIn(12), bytes);
    };
    Value sum = oneIn(2) ? expression(type, depth) : constant(type, 0);
    for (unsigned terms = 1 + below(4); terms > 0; --terms) {
      const Value product = apply("A * B", type, {factor(), factor()});
      sum = apply(oneIn(5) ? anyOf({"A - B", "A ^ B", "A * B"}) : "A + B", type, {sum, product});
    }
    return sum;
  }

  /// Bytes or halves of two values, put together in another order.
  Value pack(unsigned depth) {
    const IntegerType type = wideType();
    const unsigned width = anyOf({8U, 8U, type.width / 2});
    const std::initializer_list<Value> sources = {
        expression(type, depth), withConstant(shiftRight, {type.width, oneIn(2)}, leaf(), 8)};
    Value whole = constant(type, 0);
    for (unsigned offset = 0; offset < type.width; offset += width) {
      const IntegerType from = oneIn(4) ? wideType() : type;
      const Value source = anyOf(sources);
      Value part = withConstant(shiftRight, from, source, Number{8} * below(from.width / 8));
      part = apply("A", {width, false}, {part});
      whole = apply("A | B", type, {whole, withConstant(shiftLeft, type, part, offset)});
    }
    return whole;
  }

  /// Logic in which the terms are used more than once.
  Value logic(unsigned depth) {
    const IntegerType type = wideType();
    std::vector<Value> terms = {expression(type, depth), leaf(), leaf()};
    for (unsigned steps = 3 + below(4); steps > 0; --steps) {
      const std::vector<Value> operands = {terms.back(), terms[below(terms.size())]};
      terms.push_back(apply(anyOf({"A & B", "A | B", "A ^ B", "~A"}), type, operands));
    }
    return terms.back();
  }

  Value clamp(unsigned depth) {
    const IntegerType type = wideType(),
                      range{anyWidthUpTo(type.width - 1), type.isSigned && oneIn(2)};
    const Value value = expression(type, depth);
    const Value lifted = withConstant("A > B ? A : B", type, value, range.lowest());
    return withConstant("A < B ? A : B", type, lifted, range.highest());
  }

  Value operation(IntegerType type, unsigned depth) {
    const Operator &chosen = operators[below(operators.size())];
    std::vector<Value> operands = {expression(type, depth)};
    while (operands.size() < chosen.arity())
      operands.push_back(oneIn(3) ? constant(type, anyNumber(type)) : expression(type, depth));
    return apply(chosen.text, type, operands);
  }

  Value expression(IntegerType type, unsigned depth) {
    if (depth == 0 || oneIn(4))
      return leaf();
    --depth;
    switch (below(16)) {
    case 0:
      return division(depth);
    case 1:
      return clamp(depth);
    case 2:
    case 3: {
      const unsigned width = anyWidthUpTo(type.width);
      const bool isSigned = oneIn(2);
      return narrowed(type, width, isSigned, expression(type, depth));
    }
    case 4:
    case 5:
    case 6:
      return apply(oneIn(2) ? "A + B" : "A - B", type,
                   {expression(type, depth), expression(type, depth)});
    default:
      return operation(oneIn(3) ? anyType() : type, depth);
    }
  }

  void writeStatements() {
    kernel = {.elements = anyOf({1U, 1U, 1U, 1U, 1U, 2U, 2U, 4U})};
    const bool allUniform = oneIn(4);
    kernel.groupSize = allUniform ? 1 : 8;
    for (size_t i = 0; i < inputCount; ++i)
      add({.kind = Statement::Input,
           .type = oneIn(3) ? anyType() : IntegerType{anyOf({32U, 64U}), oneIn(2)},
           .isUniform = allUniform || oneIn(4)});
    const auto theme =
        anyOf({&Generator::division, &Generator::division, &Generator::division,
               &Generator::sumOfProducts, &Generator::pack, &Generator::logic, &Generator::clamp});
    const Value value = oneIn(3) ? operation(anyType(), 3) : (this->*theme)(below(3));
    const IntegerType type = oneIn(2) ? anyType() : kernel.statements[value].type;
    if (oneIn(2))
      apply("A", type, {value});
    else
      apply(anyOf({"A + B", "A - B", "A ^ B", "A * B"}), type, {value, expression(type, 2)});
  }

  /// With the uniform inputs of `leader`, if there is one.
  std::optional<Row> drawRow(const Row *leader) {
    for (unsigned attempt = 0; attempt < 20; ++attempt) {
      Row row;
      for (size_t i = 0; i < inputCount; ++i) {
        const Statement &input = kernel.statements[i];
        row.push_back(leader && input.isUniform ? (*leader)[i] : anyNumber(input.type));
      }
      if (kernel.evaluate(row))
        return row;
    }
    return leader ? std::optional(*leader) : std::nullopt;
  }

  /// False if the kernel is undefined for most inputs.
  bool drawRows() {
    for (size_t i = 0; i < rowCount; ++i) {
      const size_t item = i / kernel.elements % kernel.groupSize;
      const auto row = drawRow(item == 0 ? nullptr : &kernel.rows[i - item * kernel.elements]);
      if (!row)
        return false;
      kernel.rows.push_back(*row);
    }
    return true;
  }

  static constexpr size_t inputCount = 3;
  std::mt19937_64 random;
  GeneratedKernel kernel;
};

} // namespace

GeneratedKernel generateKernel(uint64_t seed) {
  return Generator(seed).generate();
}

} // namespace gputest
