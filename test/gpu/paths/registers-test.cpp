#include "path-test.h"

namespace gputest {
namespace {

uint64_t vectorLanes(uint64_t a, uint64_t b) {
  const auto word = [&](uint64_t index) -> uint32_t {
    return index == b % 8 ? a >> 32 : (index + 1) * a;
  };
  return uint64_t{word(b / 8 % 8)} << 32 | word(2);
}

template <uint64_t Count> uint64_t underPressure(uint64_t a, uint64_t b) {
  uint64_t sum = 0;
  for (uint64_t i = 1; i <= Count; ++i)
    sum = (sum ^ ((a + i * b) << 32 | (a + (Count + 1 - i) * b) >> 32)) + a + i * b;
  return sum;
}

KERNEL_SUITE(Registers, PathTest, selectionDag, globalIsel);

TEST_P(Registers, HalvesAndLanes) {
  // Scalar: gfx942 picks among eight elements by comparing; gfx1100 indexes its registers.
  check("registers", {
                         {"swapHalves",
                          REFERENCE((a << 32) + (b >> 32) + (b & 0xffffffff)),
                          {"s_addc_u32"},
                          {addsWide}},
                         {"middleOf128",
                          REFERENCE(static_cast<unsigned __int128>(a | 1) * (b | 1) >> 32),
                          {"s_mul_hi_u32"},
                          {"v_mad_u64_u32"}},
                         {"vectorLanes",
                          vectorLanes,
                          {lanes() == 64 ? "s_cselect_b32" : "[sv]_movreld_b32"},
                          {"v_cndmask_b32"}},
                     });
}

TEST_P(Registers, StructReturns) {
  check("registers", {
                         {"structInRegisters",
                          REFERENCE(a - b + (a & 0xff) * (b & 0xffff)),
                          {"s_swappc_b64"},
                          {"s_swappc_b64"}},
                         {"structInMemory",
                          REFERENCE(a + b % 20 * b),
                          {"s_swappc_b64", "scratch_load"},
                          {"s_swappc_b64", "scratch_load"}},
                     });
}

// Scalar registers spill to the lanes of a vector register, and vector registers to accumulators or
// scratch.
TEST_P(Registers, Spills) {
  check("registers",
        {
            {"scalarPressure", underPressure<80>, {"v_writelane_b32", "v_readlane_b32"}, {}},
            {"vectorPressure", underPressure<160>, {}, {"scratch_store", "scratch_load"}},
        });
}

} // namespace
} // namespace gputest
