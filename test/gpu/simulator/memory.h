#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace gpusim {

/// What registers and memory hold until something sets them: a NaN at every precision and an
/// unmapped pointer, so that code which counts on zero gives a wrong answer.
constexpr uint32_t poison = 0xfff7fdad;

/// The flat addresses at which LDS and scratch memory appear.
constexpr uint64_t sharedAperture = uint64_t{1} << 48;
constexpr uint64_t privateAperture = uint64_t{2} << 48;

using Bytes = std::span<uint8_t>;

/// A run of bytes with checked bounds: a buffer, a work-group's LDS or a work-item's scratch.
class Segment {
public:
  Segment(std::string name, size_t size);
  Bytes at(uint64_t offset, size_t size);

private:
  std::string name;
  std::vector<uint8_t> bytes;
};

enum class Access { Read, Write };

/// Global memory: segments with unmapped space between them.
class Memory {
public:
  /// Picks an address that is far from all others.
  uint64_t reserve();
  Bytes map(uint64_t address, const std::string &name, size_t size, Access allowed);
  Bytes at(uint64_t address, size_t size, Access access);

private:
  struct Mapping {
    Segment segment;
    Access allowed;
  };
  std::map<uint64_t, Mapping> mappings;
  uint64_t reservations = 0;
};

} // namespace gpusim
