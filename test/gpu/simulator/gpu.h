#pragma once

#include <array>
#include <cstdint>

namespace gpusim {

/// What the simulator has to know about a GPU.
struct Gpu {
  const char *name;
  /// EF_AMDGPU_MACH in the ELF header's flags.
  uint32_t machine;
  unsigned lanes;
  /// Vector and accumulator registers share one file, which the kernel descriptor divides.
  bool hasAccumulators;
  /// A 16-bit instruction writes half of a register, and never changes the other half.
  bool hasHalfRegisters;
  /// The kernel descriptor counts vector registers in units of this many.
  unsigned vectorGranule = 8;
  /// Scratch is reached through a buffer, and each axis has a register for its work-item id. The
  /// simulator has neither, so such a GPU runs only one-dimensional kernels without a stack.
  bool hasScratchBuffer;
  /// Work-group ids are in the trap handler's registers, and the floating-point modes are fixed.
  bool isGfx12;
};

/// Those that can run the kernels of every test.
inline constexpr std::array<Gpu, 2> gpus = {{
    {.name = "gfx942", .machine = 0x4c, .lanes = 64, .hasAccumulators = true},
    {.name = "gfx1100", .machine = 0x41, .lanes = 32, .hasHalfRegisters = true},
}};

/// Those, and others of which the simulator knows little more than the integer arithmetic.
inline constexpr std::array<Gpu, 6> arithmeticGpus = {{
    {.name = "gfx906", .machine = 0x2f, .lanes = 64, .vectorGranule = 4, .hasScratchBuffer = true},
    gpus[0],
    {.name = "gfx950", .machine = 0x4f, .lanes = 64, .hasAccumulators = true},
    {.name = "gfx1030",
     .machine = 0x36,
     .lanes = 32,
     .hasHalfRegisters = true,
     .hasScratchBuffer = true},
    gpus[1],
    {.name = "gfx1201", .machine = 0x4e, .lanes = 32, .hasHalfRegisters = true, .isGfx12 = true},
}};

} // namespace gpusim
