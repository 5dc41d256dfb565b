#include "operators.h"

#include "test/gpu/simulator/bits.h"

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace gputest {
namespace {

bool canDivide(const Operands &x) {
  return x.b != 0 && x.a / x.b <= x.type.highest();
}

Number saturate(const Operands &x, Number exact) {
  return std::clamp(exact, x.type.lowest(), x.type.highest());
}

uint64_t bitsOf(const Operands &x, Number value) {
  return value & gpusim::lowBits(x.type.width);
}

unsigned shiftCount(const Operands &x, Number count) {
  return count & (x.type.width - 1);
}

unsigned __int128 concatenation(const Operands &x) {
  return static_cast<unsigned __int128>(bitsOf(x, x.a)) << x.type.width | bitsOf(x, x.b);
}

} // namespace

Number IntegerType::wrap(Number value) const {
  return isSigned ? Number{gpusim::signExtend(value, width)} : value & gpusim::lowBits(width);
}

std::string IntegerType::name(unsigned elements) const {
  return (isSigned ? "i" : "u") + std::to_string(width) +
         (elements == 1 ? "" : "x" + std::to_string(elements));
}

unsigned Operator::arity() const {
  return text.find('C') != std::string::npos ? 3 : text.find('B') != std::string::npos ? 2 : 1;
}

#define GIVES(...) [](const Operands &x) -> std::optional<Number> { return __VA_ARGS__; }

// A true comparison of vectors is -1, hence each `& 1`.
const std::vector<Operator> operators = {
    {"A", GIVES(x.a)},
    {"-A", GIVES(-x.a)},
    {"~A", GIVES(~x.a)},
    {"A + B", GIVES(x.a + x.b)},
    {"A - B", GIVES(x.a - x.b)},
    {"A * B", GIVES(static_cast<unsigned __int128>(x.a) * x.b)},
    {"A / B", GIVES(canDivide(x) ? std::optional(x.a / x.b) : std::nullopt)},
    {"A % B", GIVES(canDivide(x) ? std::optional(x.a % x.b) : std::nullopt)},
    {"A & B", GIVES(x.a & x.b)},
    {"A | B", GIVES(x.a | x.b)},
    {"A ^ B", GIVES(x.a ^ x.b)},
    {"A << (B & (W - 1))", GIVES(x.a << shiftCount(x, x.b))},
    {"A >> (B & (W - 1))", GIVES(x.a >> shiftCount(x, x.b))},
    {"(A < B) & 1", GIVES(x.a < x.b)},
    {"(A == B) & 1", GIVES(x.a == x.b)},
    {"-((A >= B) & 1)", GIVES(x.a >= x.b ? -1 : 0)},
    {"A < B ? A : B", GIVES(std::min(x.a, x.b))},
    {"A > B ? A : B", GIVES(std::max(x.a, x.b))},
    {"A < 0 ? -A : A", GIVES(x.a < 0 ? -x.a : x.a)},
    {"A > B ? A - B : B - A", GIVES(x.a > x.b ? x.a - x.b : x.b - x.a)},
    {"A <= B ? B : C", GIVES(x.a <= x.b ? x.b : x.c)},
    {"A != 0 ? B : C", GIVES(x.a != 0 ? x.b : x.c)},
    {"__builtin_elementwise_add_sat(A, B)", GIVES(saturate(x, x.a + x.b))},
    {"__builtin_elementwise_sub_sat(A, B)", GIVES(saturate(x, x.a - x.b))},
    {"__builtin_elementwise_popcount(A)", GIVES(std::popcount(bitsOf(x, x.a)))},
    {"__builtin_elementwise_bitreverse(A)",
     GIVES(__builtin_bitreverse64(x.a) >> (64 - x.type.width))},
    {"__builtin_elementwise_clzg(A, B)",
     GIVES(x.a == 0 ? x.b : x.type.width - std::bit_width(bitsOf(x, x.a)))},
    {"__builtin_elementwise_ctzg(A, B)", GIVES(x.a == 0 ? x.b : std::countr_zero(bitsOf(x, x.a)))},
    {"__builtin_elementwise_fshl(A, B, C)",
     GIVES(concatenation(x) << shiftCount(x, x.c) >> x.type.width)},
    {"__builtin_elementwise_fshr(A, B, C)", GIVES(concatenation(x) >> shiftCount(x, x.c))},
};

const Operator &findOperator(const std::string &text) {
  const auto found = std::ranges::find(operators, text, &Operator::text);
  if (found == operators.end())
    throw std::logic_error("no operator " + text);
  return *found;
}

} // namespace gputest
