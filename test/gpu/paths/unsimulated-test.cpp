#include "selectors.h"

namespace gputest {
namespace {

/// Paths that the simulator does not run. Each is compiled from LLVM IR for a GPU that has the
/// instruction.
class Unsimulated : public testing::TestWithParam<Dialect> {
protected:
  static std::string assemblyOf(const std::string &file, const std::string &gpu) {
    std::vector<std::string> arguments = {file, "-S"};
    arguments.insert(arguments.end(), GetParam().flags.begin(), GetParam().flags.end());
    std::string assembly = compile(gpu, arguments);
    std::erase(assembly, '\t');
    return assembly;
  }

  static void check(const std::string &file, const std::string &gpu,
                    const std::vector<std::string> &patterns) {
    expectInstructions({assemblyOf(file, gpu)}, patterns);
  }
};

INSTANTIATE_TEST_SUITE_P(, Unsimulated, testing::Values(selectionDag, globalIsel),
                         testing::PrintToStringParamName());

TEST_P(Unsimulated, Images) {
  check(
      "images.ll", "gfx1100",
      {"image_load .* dmask:0xf dim:SQ_RSRC_IMG_2D", "image_store .* dmask:0x3 dim:SQ_RSRC_IMG_1D",
       "image_sample_lz .* dmask:0xf dim:SQ_RSRC_IMG_2D", "image_atomic_add .* dmask:0x1 .* glc"});
}

TEST_P(Unsimulated, Buffers) {
  check("buffers.ll", "gfx942",
        {"buffer_load_dwordx4 .* offen offset:16", "buffer_store_dword .* idxen offen",
         "buffer_atomic_add .* offen sc0"});
  check("buffers.ll", "gfx1100",
        {"buffer_load_b128 .* offen offset:16", "buffer_store_b32 .* idxen offen",
         "buffer_atomic_add_u32 .* offen glc"});
}

TEST_P(Unsimulated, LoadsIntoLds) {
  check(
      "loads-into-lds.ll", "gfx942",
      {"s_mov_b32 m0, s", "global_load_lds_dword .* offset:16", "buffer_load_ushort .* offen lds"});
}

TEST_P(Unsimulated, GlobalWaveSync) {
  check("global-wave-sync.ll", "gfx90a",
        {"ds_gws_init v[0-9]+ offset:3 gds", "s_lshl_b32 m0, s[0-9]+, 16",
         "ds_gws_barrier v[0-9]+ gds", "ds_gws_sema_v offset:1 gds"});
}

TEST_P(Unsimulated, Interpolation) {
  check("interpolation.ll", "gfx1030",
        {"v_interp_p1_f32.* attr2.y", "v_interp_p2_f32.* attr2.y",
         "v_interp_p1ll_f16 .* attr2.y high"});
}

// s32 is the stack pointer, which on gfx900 counts the bytes of all 64 lanes.
TEST_P(Unsimulated, StackRestore) {
  check("stack-restore.ll", "gfx900", {"s_lshl_b32 s32, s[0-9]+, 6"});
}

TEST_P(Unsimulated, NamedBarriers) {
  check("named-barriers.ll", "gfx1200",
        {"s_barrier_init m0", "s_barrier_join (m0|1)", "s_barrier_signal m0", "s_barrier_wait 1"});
}

} // namespace
} // namespace gputest
