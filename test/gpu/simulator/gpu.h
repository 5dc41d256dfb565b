#pragma once

#include <array>
#include <cstdint>

namespace gpusim {

/// What the simulator has to know about a GPU. Both have architected flat scratch and packed
/// work-item ids.
struct Gpu {
  const char *name;
  /// EF_AMDGPU_MACH in the ELF header's flags.
  uint32_t machine;
  unsigned lanes;
  /// Vector and accumulator registers share one file, which the kernel descriptor divides.
  bool hasAccumulators;
  /// A 16-bit instruction names half of a register, and never changes the other half.
  bool hasHalfRegisters;
};

inline constexpr std::array<Gpu, 2> gpus = {{
    {.name = "gfx942", .machine = 0x4c, .lanes = 64, .hasAccumulators = true},
    {.name = "gfx1100", .machine = 0x41, .lanes = 32, .hasHalfRegisters = true},
}};

} // namespace gpusim
