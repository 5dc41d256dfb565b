#pragma once

#include "bits.h"

#include <array>

namespace gpusim {

/// "Code Object V3 Kernel Descriptor" in LLVM's AMDGPUUsage. Written from the manual rather than
/// taken from the header that the back end itself uses.
struct KernelDescriptor {
  uint32_t ldsSize;
  uint32_t scratchSize;
  uint32_t argumentsSize;
  uint32_t reserved0;
  int64_t entryOffset;
  std::array<uint8_t, 20> reserved1;
  uint32_t resources3;
  uint32_t resources1;
  uint32_t resources2;
  uint16_t properties;
  uint16_t preloadedArguments;
  uint32_t reserved2;

  unsigned vectorGranules() const { return Field{0, 6}.extract(resources1) + 1; }
  unsigned firstAccumulator() const { return (Field{0, 6}.extract(resources3) + 1) * 4; }
  bool roundsToNearest() const { return Field{12, 4}.extract(resources1) == 0; }
  unsigned floatDenormalMode() const { return Field{16, 2}.extract(resources1); }
  unsigned halfAndDoubleDenormalMode() const { return Field{18, 2}.extract(resources1); }
  bool clampsNanToZero() const { return hasBit(resources1, 21); }
  bool isIeeeMode() const { return hasBit(resources1, 23); }

  bool hasScratch() const { return hasBit(resources2, 0); }
  unsigned userRegisters() const { return Field{1, 5}.extract(resources2); }
  bool wantsGroupId(unsigned axis) const { return hasBit(resources2, 7 + axis); }
  bool wantsGroupInfo() const { return hasBit(resources2, 10); }
  unsigned workItemIdAxes() const { return Field{11, 2}.extract(resources2) + 1; }

  /// Bits of `properties`, in the order of their user registers.
  enum UserValue {
    ScratchBuffer,
    DispatchPacket,
    Queue,
    Arguments,
    DispatchId,
    FlatScratchInit,
    ScratchSize
  };
  bool wants(UserValue value) const { return hasBit(properties, value); }
  unsigned lanes() const { return hasBit(properties, 10) ? 32 : 64; }
  bool usesDynamicStack() const { return hasBit(properties, 11); }

  enum DenormalMode { FlushAll = 0, FlushNone = 3 };
};
static_assert(sizeof(KernelDescriptor) == 64);

} // namespace gpusim
