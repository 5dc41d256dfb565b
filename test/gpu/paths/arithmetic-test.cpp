#include "path-test.h"

#include <cmath>

namespace gputest {
namespace {

/// Applies `operation` to each of the four 16-bit elements.
template <class T> uint64_t eachElement(uint64_t a, uint64_t b, T (*operation)(T, T)) {
  uint64_t result = 0;
  for (unsigned shift = 0; shift < 64; shift += 16)
    result |= toBits(operation(fromBits<T>(a >> shift), fromBits<T>(b >> shift))) << shift;
  return result;
}

#define ELEMENTWISE(T, a, b, expression)                                                           \
  REFERENCE(eachElement<T>(a, b, [](T x, T y) -> T { return expression; }))

constexpr uint64_t signBit = uint64_t{1} << 63, finiteHalves = 0xbfffbfffbfffbfff,
                   evenElements = 0x0000ffff0000ffff;

KERNEL_SUITE(Arithmetic, PathTest, selectionDag, globalIsel);

TEST_P(Arithmetic, CarryAndBorrow) {
  check("arithmetic", {
                          {"add", REFERENCE(a + b), {"s_add_u32", "s_addc_u32"}, {addsWide}},
                          {"subtract",
                           REFERENCE(a - b),
                           {"s_sub_u32", "s_subb_u32"},
                           {"v_sub_co_u32", "v_sub_co_ci_u32|v_subb_co_u32"}},
                          {"carryChain",
                           REFERENCE((a >> 1) + (b >> 1) + (~b + ~a < ~a)),
                           {"s_addc_u32"},
                           {addsWide}},
                          {"borrowChain",
                           REFERENCE((a >> 1) - (b >> 1) - (~b < ~a)),
                           {"s_subb_u32"},
                           {"v_sub_co_ci_u32|v_subb_co_u32"}},
                      });
}

TEST_P(Arithmetic, TruncationAndExtension) {
  check("arithmetic", {
                          {"signExtend8",
                           REFERENCE(signExtend(a + b, 8)),
                           {"s_bfe_i64 .* 0x80000"},
                           {"v_bfe_i32 .* 0, 8"}},
                          {"signExtend16",
                           REFERENCE(signExtend(a + b, 16)),
                           {"s_bfe_i64 .* 0x100000"},
                           {"v_bfe_i32 .* 0, 16"}},
                          {"signExtend32",
                           REFERENCE(signExtend(a + b, 32)),
                           {"s_ashr_i32 .* 31"},
                           {"v_ashrrev_i32.* 31,"}},
                          {"zeroExtend16",
                           REFERENCE(a * b % 0x10000),
                           {"s_and_b(32|64) .*0xffff"},
                           {".*v_(dual_)?and_b32.* 0xffff,"}},
                          {"extendBit",
                           REFERENCE(a < b ? ~uint64_t{0} : 0),
                           {"v_cndmask_b32.* 0, -1,"},
                           {"v_cndmask_b32.* 0, -1,"}},
                          {"truncateVector",
                           REFERENCE(((a + b) & 0xffff) | ((a + b) >> 16 & 0xffff0000)),
                           {"s_pack_ll_b32_b16|s_lshl_b32 .* 16"},
                           {"v_perm_b32|v_mov_b32_sdwa|v_mov_b16|v_lshlrev_b32.* 16,"}},
                      });
}

TEST_P(Arithmetic, Constants) {
  check("arithmetic",
        {
            {"wideConstant",
             REFERENCE(a < b ? 0x123456789abcdef0 : a),
             {".*0x12345678", ".*0x9abcdef0"},
             {".*0x12345678", ".*0x9abcdef0"}},
            {"unsignedConstant",
             REFERENCE(a + 0x80000001),
             {"s_add_u32 .* 0x80000001", "s_addc_u32 .* 0$"},
             {".*0x80000001"}},
            {"negativeConstant",
             REFERENCE(a - 0x7fffffff),
             {"s_add_u32 .* 0x80000001", "s_addc_u32 .* -1$"},
             {".*0x80000001"}},
            {"doubleConstant",
             REFERENCE(toBits(fromBits<double>(a) * 1234.5 < fromBits<double>(b) ? 0.1 : 4.0)),
             {".*0x40934a00", ".*0x3fb99999"},
             {".*0x40934a00", ".*0x3fb99999"}},
        });
}

// There are no packed scalar instructions: SelectionDAG uses the vector ones, and GlobalISel
// unpacks and packs again.
TEST_P(Arithmetic, PackedVectors) {
  const auto scalar = [](const char *packed) -> Patterns {
    return {hasFlag("-fglobal-isel") ? "s_pack_ll_b32_b16" : packed};
  };
  check("arithmetic",
        {
            {"packedAdd",
             ELEMENTWISE(uint16_t, a, b, x + y),
             scalar("v_pk_add_u16"),
             {"v_pk_add_u16"}},
            {"packedMultiply",
             ELEMENTWISE(uint16_t, a, b, unsigned{x} * y),
             scalar("v_pk_mul_lo_u16"),
             {"v_pk_mul_lo_u16"}},
            {"packedSwizzle",
             ELEMENTWISE(uint16_t, a, (b & evenElements) << 16 | (b >> 16 & evenElements), x - y),
             {"v_pk_sub_i16|s_pack_ll_b32_b16"},
             {"v_pk_sub_i16"}},
            {"packedShift",
             ELEMENTWISE(int16_t, a, b, x >> (y & 15)),
             scalar("v_pk_ashrrev_i16"),
             {"v_pk_ashrrev_i16"}},
            {"packedMaximum",
             ELEMENTWISE(int16_t, a, b, std::max(x, y)),
             scalar("v_pk_max_i16"),
             {"v_pk_max_i16"}},
            {"packedHalf",
             ELEMENTWISE(Half, a & finiteHalves, b & finiteHalves, x * -y),
             {"v_pk_mul_f16"},
             {"v_pk_mul_f16 .*neg_lo.*neg_hi"}},
        });
}

TEST_P(Arithmetic, DoubleSigns) {
  check("arithmetic", {
                          {"negate",
                           REFERENCE(a ^ signBit),
                           {"s_xor_b32 .* 0x80000000"},
                           {"v_xor_b32.* 0x80000000"}},
                          {"absolute",
                           REFERENCE(a & ~signBit),
                           {"s_bitset0_b32 .* 31|s_and_b32 .* 0x7fffffff"},
                           {"v_and_b32.* 0x7fffffff"}},
                          {"negatedAbsolute",
                           REFERENCE(a | signBit),
                           {"s_bitset1_b32 .* 31|s_or_b32 .* 0x80000000"},
                           {"v_or_b32.* 0x80000000"}},
                          {"foldedSigns",
                           REFERENCE(-std::fabs(fromBits<double>(a)) < fromBits<double>(b)),
                           {R"(v_cmp_.._f64.* -\|)"},
                           {R"(v_cmp_.._f64.* -\|)"}},
                      });
}

TEST_P(Arithmetic, PointerMasks) {
  check("arithmetic", {
                          {"alignPointer",
                           REFERENCE(a - a % 256),
                           {"s_and_b32 .* 0xffffff00"},
                           {"v_and_b32.* 0xffffff00"}},
                          {"alignPointerByVariable",
                           REFERENCE(a >> b % 64 << b % 64),
                           {"s_and_b64"},
                           {"v_and_b32"}},
                          {"alignLocalPointer",
                           REFERENCE(a & 0xfffffff0),
                           {"s_and_b(32|64)"},
                           {".*v_(dual_)?and_b32.* -16,"}},
                      });
}

} // namespace
} // namespace gputest
