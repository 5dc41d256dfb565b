#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace gpusim {

using Extent = std::array<uint32_t, 3>;

struct Grid {
  /// In work-items. The last group along an axis is smaller if `group` does not divide it.
  Extent size;
  Extent group;
  std::array<uint64_t, 3> offset{};
  uint16_t dimensions = 3;

  static Grid line(size_t size, uint32_t group) {
    return {{static_cast<uint32_t>(size), 1, 1}, {group, 1, 1}, {}, 1};
  }

  Extent groupCounts() const;
  /// The size of the group with the given id.
  Extent sizeOfGroup(Extent id) const;
};

inline uint32_t volume(Extent extent) {
  return extent[0] * extent[1] * extent[2];
}

/// The point of `extent` that has the given number when x counts fastest.
inline Extent pointAt(uint32_t number, Extent extent) {
  return {number % extent[0], number / extent[0] % extent[1], number / extent[0] / extent[1]};
}

inline Extent Grid::groupCounts() const {
  Extent counts{};
  for (unsigned axis = 0; axis < 3; ++axis)
    counts[axis] = (size[axis] + group[axis] - 1) / group[axis];
  return counts;
}

inline Extent Grid::sizeOfGroup(Extent id) const {
  Extent actual{};
  for (unsigned axis = 0; axis < 3; ++axis)
    actual[axis] = std::min(group[axis], size[axis] - id[axis] * group[axis]);
  return actual;
}

/// Global memory, which lives as long as its device.
template <class T> struct Buffer {
  uint64_t address;
  std::span<uint8_t> bytes;

  std::vector<T> read() const {
    std::vector<T> values(bytes.size() / sizeof(T));
    std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
  }
};

/// LDS for a `local` pointer parameter.
struct LocalMemory {
  uint32_t size;
};

struct Argument {
  /// The `.value_kind` that the metadata must give for it.
  const char *kind;
  uint64_t value = 0;
  uint64_t size;

  template <class T>
  Argument(const Buffer<T> &buffer) : kind("global_buffer"), value(buffer.address), size(8) {}
  Argument(LocalMemory local) : kind("dynamic_shared_pointer"), value(local.size), size(4) {}
  template <class T>
    requires std::is_arithmetic_v<T>
  Argument(T number) : kind("by_value"), size(sizeof number) {
    std::memcpy(&value, &number, sizeof number);
  }
};

enum class Rounding { ToNearest, TowardZero, AwayFromZero };

struct Launch {
  Grid grid;
  std::vector<Argument> arguments;
  /// For `hidden_printf_buffer`.
  uint64_t printfBuffer = 0;
  /// Of `v_rcp_f32`. The hardware promises only to be within 1 ulp, so right code works with each.
  Rounding reciprocal = Rounding::ToNearest;
};

} // namespace gpusim
