#include "operation.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace gpusim {
namespace {

using I16 = int16_t;
using U16 = uint16_t;
using I32 = int32_t;
using U32 = uint32_t;
using I64 = int64_t;
using U64 = uint64_t;

template <class T> constexpr unsigned widthOf = 8 * sizeof(T);

template <class T> T identity(T a) {
  return a;
}
template <class T> T add(T a, T b) {
  return a + b;
}
template <class T> T subtract(T a, T b) {
  return a - b;
}
template <class T> T multiply(T a, T b) {
  return U64{a} * b;
}
template <class T> T minimum(T a, T b) {
  return std::min(a, b);
}
template <class T> T maximum(T a, T b) {
  return std::max(a, b);
}
template <class T> T median(T a, T b, T c) {
  return std::clamp(c, std::min(a, b), std::max(a, b));
}
template <class T> T select(T ifClear, T ifSet, bool flag) {
  return flag ? ifSet : ifClear;
}
template <class T> T shiftLeft(T a, U32 count) {
  return a << count % widthOf<T>;
}
template <class T> T shiftRight(T a, U32 count) {
  return a >> count % widthOf<T>;
}
template <class T> U32 countOnes(T a) {
  return std::popcount(a);
}
template <class T> I32 firstFromTop(T a) {
  return a == 0 ? -1 : std::countl_zero(a);
}
template <class T> I32 firstFromBottom(T a) {
  return a == 0 ? -1 : std::countr_zero(a);
}

template <class T> I32 firstUnlikeSign(T a) {
  return firstFromTop<std::make_unsigned_t<T>>(a < 0 ? ~a : a);
}
template <class T> T saturate(I64 exact) {
  return std::clamp<I64>(exact, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}

template <class T> T lookUpBits(T a, T b, T c, U32 table) {
  T result = 0;
  for (unsigned row = 0; row < 8; ++row)
    if (hasBit(table, row))
      result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  return result;
}

template <class Element> U32 dotProduct(U32 a, U32 b, U32 sum) {
  for (unsigned shift = 0; shift < 32; shift += widthOf<Element>)
    sum += I64{static_cast<Element>(a >> shift)} * static_cast<Element>(b >> shift);
  return sum;
}

template <class Byte> U16 shiftAndPack(I32 low, I32 high, U32 count) {
  return toBits(saturate<Byte>(shiftRight(low, count))) |
         toBits(saturate<Byte>(shiftRight(high, count))) << 8;
}

/// The flag says that the exact result does not fit.
template <class T> Flagged<T> narrowed(__int128 exact) {
  return {static_cast<T>(exact), static_cast<T>(exact) != exact};
}
Flagged<U32> addWithCarry(U32 a, U32 b, bool carry) {
  return narrowed<U32>(I64{a} + b + carry);
}
Flagged<U32> subtractWithBorrow(U32 a, U32 b, bool borrow) {
  return narrowed<U32>(I64{a} - b - borrow);
}

template <class T> T extractField(T a, U32 offset, U32 width) {
  const U64 field = static_cast<U64>(shiftRight(a, offset)) & lowBits(width);
  return std::is_signed_v<T> ? signExtend(field, std::min(width, widthOf<T>)) : field;
}
template <class T> T extractVectorField(T a, U32 offset, U32 width) {
  return extractField(a, offset, width & 31);
}
template <class T> T extractScalarField(T a, U32 both) {
  return extractField(a, both, both >> 16 & 127);
}

U64 multiplyU24(U32 a, U32 b) {
  return (a & lowBits(24)) * (b & lowBits(24));
}
I64 multiplyI24(U32 a, U32 b) {
  return signExtend(a, 24) * signExtend(b, 24);
}

/// Each selector picks a byte (0-7), the sign of an odd byte (8-11), zero (12) or all ones.
U32 permuteBytes(U32 high, U32 low, U32 selectors) {
  const U64 bytes = U64{high} << 32 | low;
  U32 result = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const unsigned selector = selectors >> shift & 255;
    if (selector < 8)
      result |= (bytes >> selector * 8 & 255) << shift;
    else if (selector > 12 || (selector < 12 && hasBit(bytes, (selector - 8) * 16 + 15)))
      result |= 255U << shift;
  }
  return result;
}

template <class T> OperationTable logic() {
  const std::string type = "_b" + std::to_string(widthOf<T>);
  return {
      {"mov" + type, identity<T>},
      {"cndmask" + type, select<T>},
      {"cselect" + type, [](T a, T b, bool flag) { return select(b, a, flag); }},
      {"not" + type, [](T a) -> T { return ~a; }},
      {"and" + type, [](T a, T b) -> T { return a & b; }},
      {"or" + type, [](T a, T b) -> T { return a | b; }},
      {"xor" + type, [](T a, T b) -> T { return a ^ b; }},
      {"nand" + type, [](T a, T b) -> T { return ~(a & b); }},
      {"nor" + type, [](T a, T b) -> T { return ~(a | b); }},
      {"xnor" + type, [](T a, T b) -> T { return ~(a ^ b); }},
      {"andn2" + type + " and_not1" + type, [](T a, T b) -> T { return a & ~b; }},
      {"orn2" + type + " or_not1" + type, [](T a, T b) -> T { return a | ~b; }},
      {"lshl" + type, shiftLeft<T>},
      {"lshr" + type, shiftRight<T>},
      {"lshlrev" + type, [](U32 count, T a) { return shiftLeft(a, count); }},
      {"lshrrev" + type, [](U32 count, T a) { return shiftRight(a, count); }},
      {"bitset0" + type, [](U32 bit, T a) -> T { return a & ~shiftLeft<T>(1, bit); }},
      {"bitset1" + type, [](U32 bit, T a) -> T { return a | shiftLeft<T>(1, bit); }},
      {"bcnt1_i32" + type, countOnes<T>},
      {"bcnt0_i32" + type, [](T a) { return countOnes<T>(~a); }},
      {"bitop3" + type, lookUpBits<T>},
      {"bfm" + type,
       [](U32 width, U32 offset) { return shiftLeft<T>(lowBits(width % widthOf<T>), offset); }},
  };
}

template <class T> OperationTable ordered() {
  const std::string type = (std::is_signed_v<T> ? "_i" : "_u") + std::to_string(widthOf<T>);
  return {
      {"add" + type + "_clamp add_nc" + type + "_clamp",
       [](T a, T b) { return saturate<T>(I64{a} + b); }},
      {"sub" + type + "_clamp sub_nc" + type + "_clamp",
       [](T a, T b) { return saturate<T>(I64{a} - b); }},
      {"subrev" + type + "_clamp subrev_nc" + type + "_clamp",
       [](T a, T b) { return saturate<T>(I64{b} - a); }},
      {"min" + type, minimum<T>},
      {"max" + type, maximum<T>},
      {"med3" + type, median<T>},
      {"min3" + type, [](T a, T b, T c) { return std::min({a, b, c}); }},
      {"max3" + type, [](T a, T b, T c) { return std::max({a, b, c}); }},
      {"minmax" + type, [](T a, T b, T c) { return maximum(minimum(a, b), c); }},
      {"maxmin" + type, [](T a, T b, T c) { return minimum(maximum(a, b), c); }},
  };
}

OperationTable arithmetic() {
  return {
      {"add_u16 add_nc_u16 add_i16 add_nc_i16", add<U16>},
      {"add_u32 add_nc_u32 add_i32 add_nc_i32", add<U32>},
      {"add_u64 add_nc_u64", add<U64>},
      {"sub_u16 sub_i16 sub_nc_u16 sub_nc_i16", subtract<U16>},
      {"sub_u32 sub_nc_u32 sub_i32 sub_nc_i32", subtract<U32>},
      {"subrev_u32 subrev_nc_u32", [](U32 a, U32 b) { return b - a; }},
      {"subrev_u16", [](U16 a, U16 b) { return subtract(b, a); }},
      {"sub_nc_u64", subtract<U64>},
      {"absdiff_i32", [](U32 a, U32 b) -> U32 { return std::abs(I64{static_cast<I32>(a - b)}); }},
      {"sad_u32", [](U32 a, U32 b, U32 c) { return maximum(a, b) - minimum(a, b) + c; }},
      {"add_co_u32", [](U32 a, U32 b) { return addWithCarry(a, b, false); }},
      {"sub_co_u32", [](U32 a, U32 b) { return subtractWithBorrow(a, b, false); }},
      {"subrev_co_u32", [](U32 a, U32 b) { return subtractWithBorrow(b, a, false); }},
      {"addc_co_u32 add_co_ci_u32", addWithCarry},
      {"subb_co_u32 sub_co_ci_u32", subtractWithBorrow},
      {"subbrev_co_u32 subrev_co_ci_u32",
       [](U32 a, U32 b, bool borrow) { return subtractWithBorrow(b, a, borrow); }},
      {"add_co_i32", [](I32 a, I32 b) { return narrowed<I32>(I64{a} + b); }},
      {"sub_co_i32", [](I32 a, I32 b) { return narrowed<I32>(I64{a} - b); }},
      {"abs_i32", [](I32 a) -> U32 { return std::abs(I64{a}); }},
      {"add3_u32", [](U32 a, U32 b, U32 c) { return a + b + c; }},
      {"xad_u32", [](U32 a, U32 b, U32 c) { return (a ^ b) + c; }},
      {"add_lshl_u32", [](U32 a, U32 b, U32 count) { return shiftLeft(a + b, count); }},
      {"lshl_add_u32", [](U32 a, U32 count, U32 b) { return shiftLeft(a, count) + b; }},
      {"lshl_add_u64", [](U64 a, U32 count, U64 b) { return (a << (count & 7)) + b; }},
      {"lshl1_add_u32", [](U32 a, U32 b) { return narrowed<U32>(I64{a} * 2 + b); }},
      {"lshl2_add_u32", [](U32 a, U32 b) { return narrowed<U32>(I64{a} * 4 + b); }},
      {"lshl3_add_u32", [](U32 a, U32 b) { return narrowed<U32>(I64{a} * 8 + b); }},
      {"lshl4_add_u32", [](U32 a, U32 b) { return narrowed<U32>(I64{a} * 16 + b); }},
  };
}

OperationTable multiplication() {
  return {
      {"mul_u64", multiply<U64>},
      {"mad_u16 mad_i16 mad_legacy_u16 mad_legacy_i16",
       [](U16 a, U16 b, U16 c) { return add(multiply(a, b), c); }},
      {"mad_u32_u16", [](U16 a, U16 b, U32 c) { return U32{a} * b + c; }},
      {"mad_i32_i16", [](I16 a, I16 b, U32 c) { return a * b + c; }},
      {"mul_hi_i32_i24", [](U32 a, U32 b) -> U32 { return multiplyI24(a, b) >> 32; }},
      {"dot4_u32_u8", dotProduct<uint8_t>},
      {"dot4_i32_i8 dot4c_i32_i8", dotProduct<int8_t>},
      {"dot2_u32_u16", dotProduct<U16>},
      {"dot2_i32_i16 dot2c_i32_i16", dotProduct<I16>},
      {"mul_lo_u16", multiply<U16>},
      {"mul_lo_u32", multiply<U32>},
      {"mul_hi_u32", [](U32 a, U32 b) -> U32 { return U64{a} * b >> 32; }},
      {"mul_hi_i32", [](I32 a, I32 b) -> U32 { return I64{a} * b >> 32; }},
      {"mul_u32_u24", [](U32 a, U32 b) -> U32 { return multiplyU24(a, b); }},
      {"mul_i32_i24", [](U32 a, U32 b) -> U32 { return multiplyI24(a, b); }},
      {"mul_hi_u32_u24", [](U32 a, U32 b) -> U32 { return multiplyU24(a, b) >> 32; }},
      {"mad_u32_u24", [](U32 a, U32 b, U32 c) -> U32 { return multiplyU24(a, b) + c; }},
      {"mad_i32_i24", [](U32 a, U32 b, U32 c) -> U32 { return multiplyI24(a, b) + c; }},
      {"mad_u64_u32 mad_co_u64_u32",
       [](U32 a, U32 b, U64 c) { return narrowed<U64>(__int128{a} * b + c); }},
      {"mad_i64_i32 mad_co_i64_i32",
       [](I32 a, I32 b, I64 c) { return narrowed<I64>(__int128{a} * b + c); }},
  };
}

OperationTable bitFields() {
  return {
      {"accvgpr_read_b32 accvgpr_write_b32 accvgpr_mov_b32", identity<U32>},
      {"or3_b32", [](U32 a, U32 b, U32 c) { return a | b | c; }},
      {"xor3_b32", [](U32 a, U32 b, U32 c) { return a ^ b ^ c; }},
      {"and_or_b32", [](U32 a, U32 b, U32 c) { return (a & b) | c; }},
      {"lshl_or_b32", [](U32 a, U32 count, U32 b) { return shiftLeft(a, count) | b; }},
      {"ashr_i32", shiftRight<I32>},
      {"ashr_i64", shiftRight<I64>},
      {"ashrrev_i16", [](U32 count, I16 a) { return shiftRight(a, count); }},
      {"ashrrev_i32", [](U32 count, I32 a) { return shiftRight(a, count); }},
      {"ashrrev_i64", [](U32 count, I64 a) { return shiftRight(a, count); }},
      {"alignbit_b32",
       [](U32 high, U32 low, U32 count) -> U32 { return (U64{high} << 32 | low) >> (count & 31); }},
      {"bfi_b32", [](U32 mask, U32 a, U32 b) { return (mask & a) | (~mask & b); }},
      {"bfe_u32", extractVectorField<U32>},
      {"bfe_i32", extractVectorField<I32>},
      {"field_u32", extractScalarField<U32>},
      {"field_i32", extractScalarField<I32>},
      {"field_u64", extractScalarField<U64>},
      {"field_i64", extractScalarField<I64>},
      {"sext_i32_i8", [](U32 a) -> U32 { return signExtend(a, 8); }},
      {"sext_i32_i16 cvt_i32_i16", [](I16 a) -> I32 { return a; }},
      {"cvt_u32_u16", [](U16 a) -> U32 { return a; }},
      {"bfrev_b32", [](U32 a) { return __builtin_bitreverse32(a); }},
      {"bcnt_u32_b32", [](U32 a, U32 b) { return countOnes(a) + b; }},
      {"ffbh_u32 clz_i32_u32 flbit_i32_b32", firstFromTop<U32>},
      {"clz_i32_u64 flbit_i32_b64", firstFromTop<U64>},
      {"ffbl_b32 ctz_i32_b32 ff1_i32_b32", firstFromBottom<U32>},
      {"ctz_i32_b64 ff1_i32_b64", firstFromBottom<U64>},
      {"ffbh_i32 cls_i32 flbit_i32", firstUnlikeSign<I32>},
      {"cls_i32_i64 flbit_i32_i64", firstUnlikeSign<I64>},
      {"brev_b64", [](U64 a) -> U64 { return __builtin_bitreverse64(a); }},
      {"ashr_pk_i8_i32", shiftAndPack<int8_t>},
      {"ashr_pk_u8_i32", shiftAndPack<uint8_t>},
      {"cvt_pk_i16_i32",
       [](I32 a, I32 b) -> U32 {
         return toBits(saturate<I16>(a)) | toBits(saturate<I16>(b)) << 16;
       }},
      {"perm_b32", permuteBytes},
      {"pack_ll_b32_b16", [](U32 a, U32 b) { return (a & 0xffff) | b << 16; }},
      {"pack_lh_b32_b16", [](U32 a, U32 b) { return (a & 0xffff) | (b & 0xffff0000); }},
      {"pack_hl_b32_b16", [](U32 a, U32 b) { return a >> 16 | b << 16; }},
      {"pack_hh_b32_b16", [](U32 a, U32 b) { return a >> 16 | (b & 0xffff0000); }},
  };
}

} // namespace

OperationTable integerOperations() {
  return concatenate({arithmetic(), multiplication(), bitFields(), logic<U16>(), logic<U32>(),
                      logic<U64>(), ordered<I16>(), ordered<U16>(), ordered<I32>(),
                      ordered<U32>()});
}

} // namespace gpusim
