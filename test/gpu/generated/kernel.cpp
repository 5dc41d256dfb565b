#include "kernel.h"

#include <llvm/ADT/StringExtras.h>

#include <sstream>

namespace gputest {
namespace {

std::string convert(const std::string &value, IntegerType type, unsigned elements) {
  return elements == 1 ? "(" + type.name(1) + ")(" + value + ")"
                       : "__builtin_convertvector(" + value + ", " + type.name(elements) + ")";
}

std::string operationText(const GeneratedKernel &kernel, const Statement &statement) {
  std::string text;
  for (const char letter : statement.operation->text) {
    if (letter >= 'A' && letter <= 'C') {
      const size_t operand = statement.operands[letter - 'A'];
      const std::string name = "v" + std::to_string(operand);
      text += kernel.statements[operand].type == statement.type
                  ? name
                  : convert(name, statement.type, kernel.elements);
    } else {
      text += letter == 'W' ? std::to_string(statement.type.width) : std::string(1, letter);
    }
  }
  return convert(text, statement.type, kernel.elements);
}

} // namespace

std::optional<Number> GeneratedKernel::evaluate(const Row &row) const {
  std::vector<Number> values = row;
  for (size_t i = row.size(); i < statements.size(); ++i) {
    const Statement &statement = statements[i];
    const auto operand = [&](size_t index) {
      return index < statement.operands.size()
                 ? statement.type.wrap(values[statement.operands[index]])
                 : 0;
    };
    const std::optional<Number> value =
        statement.kind == Statement::Constant
            ? statement.constant
            : statement.operation->evaluate({statement.type, operand(0), operand(1), operand(2)});
    if (!value)
      return std::nullopt;
    values.push_back(statement.type.wrap(*value));
  }
  return values.back();
}

std::string GeneratedKernel::source(const std::string &name) const {
  std::ostringstream parameters, body;
  for (size_t i = 0; i < statements.size(); ++i) {
    const Statement &statement = statements[i];
    const std::string type = statement.type.name(elements);
    body << "  " << type << " v" << i << " = ";
    if (statement.kind == Statement::Input) {
      parameters << "const " << type << " *restrict in" << i << ", ";
      body << "in" << i << (statement.isUniform ? "[first]" : "[item]");
    } else if (statement.kind == Statement::Constant) {
      body << '(' << statement.type.name(1) << ')'
           << hexadecimal(statement.constant, statement.type);
    } else {
      body << operationText(*this, statement);
    }
    body << ";\n";
  }
  std::ostringstream text;
  text << "KERNEL " << name << '(' << parameters.str() << statements.back().type.name(elements)
       << " *restrict out) {\n"
       << "  u32 first = __builtin_amdgcn_workgroup_id_x() * " << groupSize << ";\n"
       << "  u32 item = first + __builtin_amdgcn_workitem_id_x();\n"
       << body.str() << "  out[item] = v" << statements.size() - 1 << ";\n}\n";
  return text.str();
}

std::string prologue() {
  return R"(#define KERNEL __attribute__((amdgpu_kernel, visibility("protected"))) void
#define TYPES(type, name) typedef type name; \
  typedef type name##x2 __attribute__((ext_vector_type(2))); \
  typedef type name##x4 __attribute__((ext_vector_type(4)));
TYPES(signed char, i8) TYPES(short, i16) TYPES(int, i32) TYPES(long, i64)
TYPES(unsigned char, u8) TYPES(unsigned short, u16) TYPES(unsigned, u32) TYPES(unsigned long, u64)
)";
}

std::string hexadecimal(Number value, IntegerType type) {
  return "0x" + llvm::utohexstr(IntegerType{type.width, false}.wrap(value), true);
}

} // namespace gputest
