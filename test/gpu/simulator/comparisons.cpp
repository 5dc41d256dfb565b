#include "operation.h"

#include <cmath>

namespace gpusim {
namespace {

template <class T> void addOrderings(OperationTable &table, const std::string &type) {
  const OperationTable conditions = {
      {"lt", [](T a, T b) { return a < b; }},
      {"le", [](T a, T b) { return a <= b; }},
      {"gt", [](T a, T b) { return a > b; }},
      {"ge", [](T a, T b) { return a >= b; }},
      {"eq", [](T a, T b) { return a == b; }},
      {"lg", [](T a, T b) { return a < b || a > b; }},
      {std::is_integral_v<T> ? "ne" : "neq", [](T a, T b) { return a != b; }},
  };
  for (const auto &[condition, operation] : conditions)
    table.emplace_back(std::string("cmp_").append(condition).append(type), operation);
}

/// The bit that stands for a value's class: the two NaNs, then from minus infinity up to plus
/// infinity.
template <class Bits, unsigned FractionWidth> bool isInClass(Bits bits, uint32_t classes) {
  constexpr unsigned signBit = 8 * sizeof(Bits) - 1;
  const uint64_t fraction = bits & lowBits(FractionWidth);
  const uint64_t exponent = (bits & lowBits(signBit)) >> FractionWidth;
  const bool isSpecial = exponent == lowBits(signBit - FractionWidth);
  if (isSpecial && fraction != 0)
    return hasBit(classes, fraction >> (FractionWidth - 1));
  const unsigned magnitude = isSpecial ? 3 : exponent != 0 ? 2 : fraction != 0;
  return hasBit(classes, hasBit(bits, signBit) ? 5 - magnitude : 6 + magnitude);
}

template <class T> bool isUnordered(T a, T b) {
  return std::isunordered(static_cast<double>(a), static_cast<double>(b));
}

template <class T> void addFloatComparisons(OperationTable &table, const std::string &type) {
  addOrderings<T>(table, type);
  table.insert(table.end(),
               {
                   {"cmp_nlt" + type, [](T a, T b) { return isUnordered(a, b) || a >= b; }},
                   {"cmp_nle" + type, [](T a, T b) { return isUnordered(a, b) || a > b; }},
                   {"cmp_ngt" + type, [](T a, T b) { return isUnordered(a, b) || a <= b; }},
                   {"cmp_nge" + type, [](T a, T b) { return isUnordered(a, b) || a < b; }},
                   {"cmp_nlg" + type, [](T a, T b) { return isUnordered(a, b) || a == b; }},
                   {"cmp_o" + type, [](T a, T b) { return !isUnordered(a, b); }},
                   {"cmp_u" + type, isUnordered<T>},
               });
}

} // namespace

OperationTable comparisons() {
  OperationTable table = {
      {"cmp_class_f16", isInClass<uint16_t, 10>},
      {"cmp_class_f32", isInClass<uint32_t, 23>},
      {"cmp_class_f64", isInClass<uint64_t, 52>},
      {"bitcmp0_b32", [](uint32_t a, uint32_t bit) { return !hasBit(a, bit & 31); }},
      {"bitcmp1_b32", [](uint32_t a, uint32_t bit) { return hasBit(a, bit & 31); }},
  };
  addOrderings<int16_t>(table, "_i16");
  addOrderings<uint16_t>(table, "_u16");
  addOrderings<int32_t>(table, "_i32");
  addOrderings<uint32_t>(table, "_u32");
  addOrderings<int64_t>(table, "_i64");
  addOrderings<uint64_t>(table, "_u64");
  addFloatComparisons<Half>(table, "_f16");
  addFloatComparisons<float>(table, "_f32");
  addFloatComparisons<double>(table, "_f64");
  return table;
}

} // namespace gpusim
