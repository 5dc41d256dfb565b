#pragma once

#include "bits.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gpusim {

/// Special registers, by their place in the scalar register file.
enum ScalarRegister : unsigned {
  Vcc = 106,
  TrapTemporaries = 108,
  M0 = 124,
  Exec = 126,
  ScalarRegisterCount = 128
};

struct Operand {
  /// Null is `null` or `off`: it reads as zero and ignores writes. Symbolic is the likes of
  /// `vmcnt(0)`.
  enum Kind { Scalar, Vector, Accumulator, Scc, Integer, Real, Null, Symbolic };

  Kind kind = Symbolic;
  unsigned index = 0;
  unsigned dwords = 1;
  /// An Integer's value, or a Real's bits as a double.
  uint64_t constant = 0;
  /// The constant follows the instruction as 32 bits, rather than being one of those built into the
  /// hardware.
  bool isLiteral = false;
  Field field;
  bool signExtends = false;
  bool absolute = false;
  bool negated = false;
  std::string symbol;

  /// The `count` registers that start `first` registers into this range.
  Operand part(unsigned first, unsigned count = 1) const;
};

Operand laneMask(ScalarRegister which, unsigned lanes);

/// What follows the operands. Whoever implements a modifier takes it, so one that is left over is
/// not simulated.
class Modifiers {
public:
  void add(std::string_view text);
  std::optional<std::string> take(const std::string &name);
  bool takeFlag(const std::string &name) { return take(name).has_value(); }
  int64_t takeNumber(const std::string &name, int64_t absent = 0);
  /// The elements of a list such as `op_sel:[0,1]`; none if the modifier is absent.
  std::vector<unsigned> takeList(const std::string &name);
  void requireAllTaken() const;

private:
  std::map<std::string, std::string> values;
};

struct Instruction {
  /// Without a suffix that only names the encoding, such as `_e64` or `_sdwa`.
  std::string mnemonic;
  std::vector<Operand> operands;
  Modifiers modifiers;
};

/// Parses one instruction as LLVM's disassembler prints it.
Instruction parseInstruction(std::string_view text);

/// Each removes the given part from `text`, and says whether it was there.
bool consumePrefix(std::string_view &text, std::string_view prefix);
bool consumeSuffix(std::string_view &text, std::string_view suffix);
bool eraseWord(std::string &text, std::string_view word);

} // namespace gpusim
