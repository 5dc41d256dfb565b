#pragma once

#include "wave.h"

namespace gpusim {

enum class Space { Scalar, Global, Flat, Scratch, Lds };

/// Removes the part of a mnemonic that names a space, such as `global_`.
std::optional<Space> consumeSpace(std::string_view &mnemonic);

/// Where a memory instruction points: the sum of up to two registers and a constant.
struct Address {
  Space space;
  Operand first;
  Operand second{Operand::Null};
  int64_t offset = 0;

  Bytes resolve(Wave &wave, unsigned lane, size_t size, Access access) const;
};

/// Takes the address from an instruction whose destination is already removed, leaving the operands
/// that are data.
Address takeAddress(Space space, Instruction &instruction);

Operand takeFirstOperand(Instruction &instruction);

} // namespace gpusim
