// A functional simulator of some AMD GPUs, for tests. It has no timing and no caches, and runs one
// wave at a time.
#pragma once

#include "dispatch.h"
#include "fault.h"

namespace gpusim {

/// A GPU with one code object loaded. Whatever goes wrong is thrown as a Fault.
class Device {
public:
  /// `file` is the contents of a linked code object, whose header chooses the GPU.
  explicit Device(const std::string &file) : loaded(loadCodeObject(file, memory)) {}

  Device(const Device &) = delete;

  const CodeObject &codeObject() const { return loaded; }

  /// A buffer full of poison.
  template <class T> Buffer<T> allocate(size_t count) {
    const uint64_t address = memory.reserve();
    return {address, memory.map(address, "a buffer", count * sizeof(T), Access::Write)};
  }

  template <class T> Buffer<T> upload(const std::vector<T> &values) {
    const Buffer<T> buffer = allocate<T>(values.size());
    std::memcpy(buffer.bytes.data(), values.data(), buffer.bytes.size());
    return buffer;
  }

  void run(const std::string &kernel, const Launch &launch) {
    if (!loaded.metadata.kernels.contains(kernel))
      throw Fault("no kernel " + kernel);
    dispatch(program, loaded.metadata.kernels.at(kernel), launch, memory);
  }

  Trace takeTrace() { return program.takeTrace(); }

private:
  Memory memory;
  CodeObject loaded;
  Program program{loaded};
};

} // namespace gpusim
