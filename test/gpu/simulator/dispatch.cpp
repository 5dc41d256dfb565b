#include "dispatch.h"

#include "fault.h"
#include "kernel-arguments.h"
#include "kernel-descriptor.h"

#include <list>
#include <utility>

namespace gpusim {
namespace {

/// What is added to the scratch of a kernel whose stack the compiler could not bound.
constexpr uint32_t dynamicStackSize = 16384;

/// HSA's kernel dispatch packet.
struct Packet {
  uint16_t header = 2;
  uint16_t dimensions;
  std::array<uint16_t, 4> groupSize;
  Extent gridSize;
  uint32_t scratchSize;
  uint32_t ldsSize;
  uint64_t descriptor;
  uint64_t arguments;
  uint64_t reserved = 0;
  uint64_t completionSignal = 0;
};
static_assert(sizeof(Packet) == 64);

void require(bool condition, const char *complaint) {
  if (!condition)
    throw Fault(complaint);
}

void checkSimulated(const KernelDescriptor &descriptor, const Gpu &gpu) {
  using enum KernelDescriptor::UserValue;
  using enum KernelDescriptor::DenormalMode;
  require(descriptor.lanes() == gpu.lanes, "this wavefront size is not simulated");
  require(descriptor.roundsToNearest() &&
              (gpu.isGfx12 || (descriptor.isIeeeMode() && descriptor.clampsNanToZero())) &&
              descriptor.halfAndDoubleDenormalMode() == FlushNone &&
              (descriptor.floatDenormalMode() == FlushNone ||
               descriptor.floatDenormalMode() == FlushAll),
          "this floating-point mode is not simulated");
  require(descriptor.preloadedArguments == 0, "preloaded arguments are not simulated");
  require(!descriptor.wantsGroupInfo(), "the work-group info register is not simulated");
  require(gpu.hasScratchBuffer ||
              (!descriptor.wants(ScratchBuffer) && !descriptor.wants(FlatScratchInit)),
          "the kernel asks for scratch registers that this GPU does not have");
  require(!gpu.hasScratchBuffer || !descriptor.hasScratch(), "this GPU's scratch is not simulated");
}

void checkGrid(const Grid &grid, const Kernel &kernel, const Gpu &gpu) {
  require(!gpu.hasScratchBuffer || grid.dimensions == 1, "only one dimension is simulated");
  require(volume(grid.group) <= kernel.maxGroupSize,
          "the work-group is larger than the kernel allows");
  for (unsigned axis = 0; axis < 3; ++axis)
    require(!kernel.needsUniformGroups || grid.size[axis] % grid.group[axis] == 0,
            "the kernel needs uniform work-groups");
}

class Dispatcher {
public:
  Dispatcher(Program &program, const Kernel &kernel, const Launch &launch, Memory &memory)
      : gpu(program.gpu()), grid(launch.grid), reciprocal(launch.reciprocal), memory(memory),
        program(program) {
    std::memcpy(&descriptor,
                memory.at(kernel.descriptorAddress, sizeof descriptor, Access::Read).data(),
                sizeof descriptor);
    checkSimulated(descriptor, gpu);
    checkGrid(grid, kernel, gpu);
    const KernelArguments arguments = placeArguments(kernel, launch, descriptor.ldsSize, memory);
    packet = {.dimensions = grid.dimensions,
              .gridSize = grid.size,
              .scratchSize =
                  descriptor.scratchSize + (descriptor.usesDynamicStack() ? dynamicStackSize : 0),
              .ldsSize = arguments.ldsSize,
              .descriptor = kernel.descriptorAddress,
              .arguments = arguments.address};
    std::ranges::copy(grid.group, packet.groupSize.begin());
    std::memcpy(
        memory.map(packetAddress, "the dispatch packet", sizeof packet, Access::Read).data(),
        &packet, sizeof packet);
  }

  void run() {
    const Extent groups = grid.groupCounts();
    for (uint32_t number = 0; number < volume(groups); ++number)
      runGroup(pointAt(number, groups));
  }

private:
  /// Each wave runs all the way to the next barrier before another starts, so a missing barrier
  /// gives a wrong answer.
  void runGroup(Extent groupId) {
    Segment lds("LDS", packet.ldsSize);
    std::list<Wave> waves;
    for (uint32_t first = 0; first < volume(grid.sizeOfGroup(groupId)); first += gpu.lanes)
      waves.push_back(startWave(groupId, first, lds));
    while (!waves.empty()) {
      for (Wave &wave : waves) {
        wave.state = Wave::State::Running;
        program.run(wave);
      }
      waves.remove_if([](const Wave &wave) { return wave.state == Wave::State::Ended; });
    }
  }

  Wave startWave(Extent groupId, uint32_t firstItem, Segment &lds) {
    const size_t total = size_t{descriptor.vectorGranules()} * gpu.vectorGranule;
    const size_t vectors =
        gpu.hasAccumulators ? std::min<size_t>(descriptor.firstAccumulator(), total) : total;
    Wave wave{.global = memory,
              .lds = lds,
              .scratch = std::vector(
                  gpu.lanes, Segment("scratch", descriptor.hasScratch() ? packet.scratchSize : 0)),
              .lanes = gpu.lanes,
              .vectors = std::vector(vectors * gpu.lanes, poison),
              .accumulators = std::vector((total - vectors) * gpu.lanes, poison),
              .flushesFloatDenormals = descriptor.floatDenormalMode() == KernelDescriptor::FlushAll,
              .reciprocal = reciprocal,
              .pc = packet.descriptor + descriptor.entryOffset};
    setScalarRegisters(wave, groupId);
    setWorkItems(wave, grid.sizeOfGroup(groupId), firstItem);
    return wave;
  }

  void setScalarRegisters(Wave &wave, Extent groupId) const {
    unsigned next = 0;
    const auto give = [&](bool isWanted, uint64_t value, unsigned dwords) {
      if (isWanted)
        wave.write({Operand::Scalar, std::exchange(next, next + dwords), dwords}, value);
    };
    next += descriptor.wants(KernelDescriptor::ScratchBuffer) ? 4 : 0;
    give(descriptor.wants(KernelDescriptor::DispatchPacket), packetAddress, 2);
    give(descriptor.wants(KernelDescriptor::Queue), uint64_t{poison} << 32 | poison, 2);
    give(descriptor.wants(KernelDescriptor::Arguments), packet.arguments, 2);
    give(descriptor.wants(KernelDescriptor::DispatchId), 0, 2);
    give(descriptor.wants(KernelDescriptor::FlatScratchInit), 0, 2);
    give(descriptor.wants(KernelDescriptor::ScratchSize), packet.scratchSize, 1);
    require(next <= descriptor.userRegisters(),
            "the kernel descriptor counts too few user registers");
    if (gpu.isGfx12) {
      wave.scalars[TrapTemporaries + 9] = groupId[0];
      wave.scalars[TrapTemporaries + 7] = groupId[1] | groupId[2] << 16;
      return;
    }
    next = descriptor.userRegisters();
    for (unsigned axis = 0; axis < 3; ++axis)
      give(descriptor.wantsGroupId(axis), groupId[axis], 1);
  }

  void setWorkItems(Wave &wave, Extent groupSize, uint32_t firstItem) const {
    const unsigned count = std::min(wave.lanes, volume(groupSize) - firstItem);
    wave.write(laneMask(Exec, wave.lanes), lowBits(count));
    for (unsigned lane = 0; lane < count; ++lane) {
      const Extent id = pointAt(firstItem + lane, groupSize);
      const uint32_t packed = id[0] | id[1] << 10 | id[2] << 20;
      wave.write({Operand::Vector, 0}, packed & lowBits(10 * descriptor.workItemIdAxes()), lane);
    }
  }

  const Gpu &gpu;
  const Grid &grid;
  Rounding reciprocal;
  Memory &memory;
  Program &program;
  KernelDescriptor descriptor{};
  Packet packet{};
  uint64_t packetAddress = memory.reserve();
};

} // namespace

void dispatch(Program &program, const Kernel &kernel, const Launch &launch, Memory &memory) {
  Dispatcher(program, kernel, launch, memory).run();
}

} // namespace gpusim
