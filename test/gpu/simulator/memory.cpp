#include "memory.h"

#include "fault.h"

#include <utility>

namespace gpusim {

Segment::Segment(std::string name, size_t size) : name(std::move(name)), bytes(size) {
  for (size_t i = 0; i < size; ++i)
    bytes[i] = static_cast<uint8_t>(poison >> i % 4 * 8);
}

Bytes Segment::at(uint64_t offset, size_t size) {
  if (offset > bytes.size() || size > bytes.size() - offset)
    throw Fault("out of bounds: " + std::to_string(size) + " bytes at offset " +
                std::to_string(offset) + " of " + name + ", which has " +
                std::to_string(bytes.size()));
  return Bytes(bytes).subspan(offset, size);
}

// Just below a multiple of 4 GiB, so that address arithmetic which drops a carry goes out of
// bounds.
uint64_t Memory::reserve() {
  return (++reservations << 34) - 256;
}

Bytes Memory::map(uint64_t address, const std::string &name, size_t size, Access allowed) {
  return mappings.emplace(address, Mapping{{name, size}, allowed})
      .first->second.segment.at(0, size);
}

Bytes Memory::at(uint64_t address, size_t size, Access access) {
  auto above = mappings.upper_bound(address);
  if (above == mappings.begin())
    throw Fault("out of bounds: nothing is mapped at or below address " + std::to_string(address));
  auto &[start, mapping] = *--above;
  Bytes bytes = mapping.segment.at(address - start, size);
  if (access == Access::Write && mapping.allowed == Access::Read)
    throw Fault("write to read-only memory");
  return bytes;
}

} // namespace gpusim
