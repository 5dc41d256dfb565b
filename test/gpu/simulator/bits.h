#pragma once

#include <cstdint>
#include <cstring>

namespace gpusim {

using Half = _Float16;

constexpr uint64_t lowBits(unsigned count) {
  return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
}

constexpr bool hasBit(uint64_t mask, unsigned index) {
  return (mask >> index & 1) != 0;
}

constexpr int64_t signExtend(uint64_t value, unsigned width) {
  return width == 0 ? 0 : static_cast<int64_t>(value << (64 - width)) >> (64 - width);
}

/// A run of bits within a value.
struct Field {
  unsigned offset = 0;
  unsigned width = 64;

  uint64_t extract(uint64_t whole) const { return whole >> offset & lowBits(width); }
  uint64_t insert(uint64_t value, uint64_t whole) const {
    return (whole & ~(lowBits(width) << offset)) | (value & lowBits(width)) << offset;
  }
};

constexpr Field lowHalf{0, 16}, highHalf{16, 16};

template <class T> uint64_t toBits(T value) {
  uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof value);
  return bits;
}

template <class T> T fromBits(uint64_t bits) {
  T value;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

} // namespace gpusim
