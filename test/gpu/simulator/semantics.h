// Each function here knows one family of instructions. It turns a member of that family into an
// action, taking the modifiers that it implements, and gives an empty action for any other
// instruction.
#pragma once

#include "gpu.h"
#include "instruction.h"
#include "wave.h"

#include <functional>

namespace gpusim {

using Action = std::function<void(Wave &)>;

Action bindControl(Instruction &instruction, const Gpu &gpu);
Action bindScalar(Instruction &instruction, const Gpu &gpu);
Action bindVector(Instruction &instruction, const Gpu &gpu);
Action bindPacked(Instruction &instruction, const Gpu &gpu);
Action bindRegisterMove(Instruction &instruction, const Gpu &gpu);
Action bindTransfer(Instruction &instruction, const Gpu &gpu);
Action bindAtomic(Instruction &instruction, const Gpu &gpu);

/// `v_dual_first :: v_dual_second`
Action bindDual(Instruction &first, Instruction &second, const Gpu &gpu);

} // namespace gpusim
