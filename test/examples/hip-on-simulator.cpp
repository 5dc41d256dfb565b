// As much of HIP's runtime as examples/gpu-kernel calls, on the simulator. A failure is thrown, and
// ends the program.
#include "test/gpu/simulator/device.h"

#include <hip/hip_runtime_api.h>

#include <fstream>
#include <sstream>

using namespace gpusim;

struct ihipModule_t {
  Device device;
};

struct ihipModuleSymbol_t {
  Device &device;
  std::string name;
};

namespace {

std::unique_ptr<ihipModule_t> loaded;
std::map<const void *, Buffer<uint8_t>> buffers;

uint8_t *bytesOf(const void *pointer, size_t size) {
  const std::span<uint8_t> bytes = buffers.at(pointer).bytes;
  if (size > bytes.size())
    throw Fault("the host overruns a buffer");
  return bytes.data();
}

Argument argumentFor(const Parameter &parameter, const void *value) {
  if (parameter.kind == "global_buffer")
    return buffers.at(*static_cast<void *const *>(value));
  if (parameter.size == sizeof(uint64_t))
    return *static_cast<const uint64_t *>(value);
  return *static_cast<const uint32_t *>(value);
}

} // namespace

hipError_t hipModuleLoad(hipModule_t *module, const char *path) {
  std::ostringstream contents;
  contents << std::ifstream(path, std::ios::binary).rdbuf();
  loaded.reset(new ihipModule_t{Device(contents.str())});
  *module = loaded.get();
  return hipSuccess;
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
  *function = new ihipModuleSymbol_t{module->device, name};
  return hipSuccess;
}

hipError_t hipMalloc(void **pointer, size_t size) {
  const auto buffer = loaded->device.allocate<uint8_t>(size);
  *pointer = reinterpret_cast<void *>(buffer.address);
  buffers.emplace(*pointer, buffer);
  return hipSuccess;
}

hipError_t hipMemset(void *pointer, int value, size_t size) {
  std::memset(bytesOf(pointer, size), value, size);
  return hipSuccess;
}

hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
  if (kind == hipMemcpyHostToDevice)
    std::memcpy(bytesOf(to, size), from, size);
  else
    std::memcpy(to, bytesOf(from, size), size);
  return hipSuccess;
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned groupsX, unsigned groupsY,
                                 unsigned groupsZ, unsigned sizeX, unsigned sizeY, unsigned sizeZ,
                                 unsigned /*dynamicLds*/, hipStream_t /*stream*/, void **values,
                                 void ** /*extra*/) {
  Launch launch{{{groupsX * sizeX, groupsY * sizeY, groupsZ * sizeZ}, {sizeX, sizeY, sizeZ}}};
  const Kernel &kernel = function->device.codeObject().metadata.kernels.at(function->name);
  for (const Parameter &parameter : kernel.parameters)
    if (!parameter.kind.starts_with("hidden_"))
      launch.arguments.push_back(argumentFor(parameter, *values++));
  function->device.run(function->name, launch);
  return hipSuccess;
}

const char *hipGetErrorString(hipError_t /*error*/) {
  throw Fault("no call here returns an error");
}
