#include "instruction.h"

#include "bits.h"
#include "fault.h"
#include "memory.h"

#include <cctype>
#include <numbers>

namespace gpusim {
namespace {

/// Splits at each `separator` that is outside brackets.
std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  size_t start = 0;
  int depth = 0;
  for (size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : separator;
    depth += (c == '(' || c == '[') - (c == ')' || c == ']');
    if (c != separator || depth != 0)
      continue;
    if (i > start)
      pieces.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return pieces;
}

int64_t parseNumber(std::string_view text) {
  return std::stoll(std::string(text), nullptr, 0);
}

bool unwrap(std::string_view &text, std::string_view opening, std::string_view closing) {
  return consumePrefix(text, opening) && consumeSuffix(text, closing);
}

const std::map<std::string_view, Operand> namedOperands = {
    {"vcc", {Operand::Scalar, Vcc, 2}},
    {"vcc_lo", {Operand::Scalar, Vcc}},
    {"vcc_hi", {Operand::Scalar, Vcc + 1}},
    {"exec", {Operand::Scalar, Exec, 2}},
    {"exec_lo", {Operand::Scalar, Exec}},
    {"exec_hi", {Operand::Scalar, Exec + 1}},
    {"m0", {Operand::Scalar, M0}},
    {"ttmp7", {Operand::Scalar, TrapTemporaries + 7}},
    {"ttmp9", {Operand::Scalar, TrapTemporaries + 9}},
    {"null", {Operand::Null}},
    {"off", {Operand::Null}},
    {"src_shared_base", {.kind = Operand::Integer, .constant = sharedAperture}},
    {"src_private_base", {.kind = Operand::Integer, .constant = privateAperture}},
};

const std::map<char, Operand::Kind> registerFiles = {
    {'s', Operand::Scalar}, {'v', Operand::Vector}, {'a', Operand::Accumulator}};

Operand parseConstant(std::string_view text) {
  // The one built-in constant that is printed with fewer digits than it has.
  if (text.starts_with("0.159"))
    return {.kind = Operand::Real, .constant = toBits(std::numbers::inv_pi / 2) - 1};
  if (text.find('.') != std::string_view::npos)
    return {.kind = Operand::Real, .constant = toBits(std::stod(std::string(text)))};
  return {.kind = Operand::Integer,
          .constant = static_cast<uint64_t>(parseNumber(text)),
          .isLiteral = text.starts_with("0x")};
}

/// `5`, `5.h` or `[4:7]`.
Operand parseRegister(Operand::Kind kind, std::string_view text) {
  Operand operand{kind};
  if (consumeSuffix(text, ".h"))
    operand.field = highHalf;
  const bool isRange = unwrap(text, "[", "]");
  operand.index = parseNumber(text);
  if (isRange)
    operand.dwords = parseNumber(split(text, ':').back()) - operand.index + 1;
  return operand;
}

bool isConstant(std::string_view text) {
  return std::isdigit(text.at(text.starts_with('-') ? 1 : 0));
}

Operand parseBareOperand(std::string_view text) {
  if (auto named = namedOperands.find(text); named != namedOperands.end())
    return named->second;
  if (isConstant(text))
    return parseConstant(text);
  if (registerFiles.contains(text[0]) && (text.at(1) == '[' || std::isdigit(text[1])))
    return parseRegister(registerFiles.at(text[0]), text.substr(1));
  return {.symbol = std::string(text)};
}

Operand parseOperand(std::string_view text) {
  const bool negated = unwrap(text, "neg(", ")") || (!isConstant(text) && consumePrefix(text, "-"));
  const bool absolute = unwrap(text, "|", "|");
  const bool signExtends = unwrap(text, "sext(", ")");
  unwrap(text, "lit(", ")");
  Operand operand = parseBareOperand(text);
  operand.negated = negated;
  operand.absolute = absolute;
  operand.signExtends = signExtends;
  return operand;
}

} // namespace

bool consumePrefix(std::string_view &text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

bool consumeSuffix(std::string_view &text, std::string_view suffix) {
  const bool found = text.ends_with(suffix);
  text.remove_suffix(found ? suffix.size() : 0);
  return found;
}

bool eraseWord(std::string &text, std::string_view word) {
  const size_t start = text.find(word);
  if (start != std::string::npos)
    text.erase(start, word.size());
  return start != std::string::npos;
}

Operand Operand::part(unsigned first, unsigned count) const {
  Operand result = *this;
  result.index += first;
  result.dwords = count;
  return result;
}

Operand laneMask(ScalarRegister which, unsigned lanes) {
  return {Operand::Scalar, which, lanes / 32};
}

void Modifiers::add(std::string_view text) {
  const std::vector<std::string_view> nameAndValue = split(text, ':');
  values.emplace(nameAndValue.front(), nameAndValue.size() > 1 ? nameAndValue[1] : "");
}

std::optional<std::string> Modifiers::take(const std::string &name) {
  auto node = values.extract(name);
  return node ? std::optional(node.mapped()) : std::nullopt;
}

int64_t Modifiers::takeNumber(const std::string &name, int64_t absent) {
  const auto value = take(name);
  return value ? parseNumber(*value) : absent;
}

std::vector<unsigned> Modifiers::takeList(const std::string &name) {
  const std::string value = take(name).value_or("[]");
  std::vector<unsigned> elements;
  for (std::string_view element : split(std::string_view(value).substr(1, value.size() - 2), ','))
    elements.push_back(parseNumber(element));
  return elements;
}

void Modifiers::requireAllTaken() const {
  if (!values.empty())
    throw Fault("unknown modifier " + values.begin()->first);
}

Instruction parseInstruction(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  std::string_view mnemonic = words.at(0);
  for (std::string_view encoding : {"_e32", "_dpp", "_e64", "_sdwa"})
    consumeSuffix(mnemonic, encoding);

  Instruction instruction{std::string(mnemonic)};
  bool expectsOperand = true;
  for (std::string_view word : std::span(words).subspan(1)) {
    if (!expectsOperand) {
      instruction.modifiers.add(word);
      continue;
    }
    expectsOperand = consumeSuffix(word, ",");
    instruction.operands.push_back(parseOperand(word));
  }
  return instruction;
}

} // namespace gpusim
