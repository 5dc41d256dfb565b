#include "wave.h"

#include "bits.h"
#include "fault.h"

namespace gpusim {

uint32_t &Wave::dword(const Operand &operand, unsigned offset, unsigned lane) {
  const size_t index = size_t{operand.index} + offset;
  if (operand.kind == Operand::Scalar)
    return scalars.at(index);
  if (operand.kind != Operand::Vector && operand.kind != Operand::Accumulator)
    throw Fault("unknown operand");
  std::vector<uint32_t> &file = operand.kind == Operand::Vector ? vectors : accumulators;
  if (index >= file.size() / lanes)
    throw Fault("register " + std::to_string(index) +
                " is beyond those that the kernel descriptor asks for");
  return file[index * lanes + lane];
}

uint64_t Wave::read(const Operand &operand, unsigned lane) {
  switch (operand.kind) {
  case Operand::Integer:
  case Operand::Null:
    return operand.constant;
  case Operand::Scc:
    return scc;
  default:
    return dword(operand, 0, lane) |
           (operand.dwords > 1 ? uint64_t{dword(operand, 1, lane)} << 32 : 0);
  }
}

void Wave::write(const Operand &operand, uint64_t value, unsigned lane) {
  if (operand.kind == Operand::Null)
    return;
  dword(operand, 0, lane) = static_cast<uint32_t>(value);
  if (operand.dwords > 1)
    dword(operand, 1, lane) = value >> 32;
}

std::vector<unsigned> Wave::activeLanes() {
  std::vector<unsigned> active;
  const uint64_t mask = exec();
  for (unsigned lane = 0; lane < lanes; ++lane)
    if (hasBit(mask, lane))
      active.push_back(lane);
  return active;
}

} // namespace gpusim
