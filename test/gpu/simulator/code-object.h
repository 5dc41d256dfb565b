#pragma once

#include "gpu.h"
#include "memory.h"

#include <string_view>

namespace gpusim {

/// An entry of a kernel's `.args` in the metadata.
struct Parameter {
  std::string kind;
  uint64_t offset;
  uint64_t size;
  /// Of the LDS that a `dynamic_shared_pointer` points to.
  uint64_t pointeeAlignment;
};

struct Kernel {
  std::string descriptorSymbol;
  uint64_t descriptorAddress = 0;
  std::vector<Parameter> parameters;
  uint64_t argumentsSize;
  uint64_t maxGroupSize;
  bool needsUniformGroups;
};

struct Metadata {
  std::map<std::string, Kernel> kernels;
  /// `amdhsa.printf`
  std::vector<std::string> printfFormats;
};

/// Adds the MessagePack document of an NT_AMDGPU_METADATA note. Each linked object may bring a note
/// of its own.
void addMetadata(std::string_view note, Metadata &metadata);

struct CodeObject {
  const Gpu *gpu;
  unsigned version;
  uint64_t codeAddress = 0;
  Bytes code;
  Metadata metadata;
};

/// Does what a runtime's loader does: maps the segments of a linked ELF file into `memory` and
/// relocates them.
CodeObject loadCodeObject(const std::string &file, Memory &memory);

} // namespace gpusim
