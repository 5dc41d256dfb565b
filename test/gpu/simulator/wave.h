#pragma once

#include "instruction.h"
#include "launch.h"
#include "memory.h"

#include <array>

namespace gpusim {

/// The state of one wavefront, and the memory that it can reach.
struct Wave {
  enum class State { Running, AtBarrier, Ended };

  Memory &global;
  Segment &lds;
  /// One segment for each lane.
  std::vector<Segment> scratch;
  unsigned lanes;
  /// As many registers as the kernel descriptor asks for, each with one element for each lane.
  std::vector<uint32_t> vectors;
  std::vector<uint32_t> accumulators;
  std::vector<uint32_t> scalars = std::vector<uint32_t>(ScalarRegisterCount, poison);
  bool scc = true;
  bool flushesFloatDenormals = false;
  Rounding reciprocal = Rounding::ToNearest;
  /// While an instruction runs, the address of the next one.
  uint64_t pc = 0;
  State state = State::Running;
  uint64_t instructionsRun = 0;

  /// The whole of a constant, or of one or two registers. A scalar operand is the same in every
  /// lane.
  uint64_t read(const Operand &operand, unsigned lane = 0);
  void write(const Operand &operand, uint64_t value, unsigned lane = 0);

  uint64_t exec() { return read(laneMask(Exec, lanes)); }
  std::vector<unsigned> activeLanes();

private:
  uint32_t &dword(const Operand &operand, unsigned offset, unsigned lane);
};

} // namespace gpusim
