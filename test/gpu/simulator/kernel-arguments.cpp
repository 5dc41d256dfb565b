#include "kernel-arguments.h"

#include "fault.h"

#include <set>

namespace gpusim {
namespace {

/// These point to services of a runtime, which are not simulated. They stay poison, so that using
/// one is a bad access.
const std::set<std::string> unsupplied = {
    "hidden_none",          "hidden_hostcall_buffer",   "hidden_heap_v1",
    "hidden_default_queue", "hidden_completion_action", "hidden_multigrid_sync_arg",
    "hidden_queue_ptr",
};

uint64_t alignUp(uint64_t value, uint64_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

std::map<std::string, uint64_t> hiddenValues(const Launch &launch, uint32_t dynamicLdsSize) {
  const Grid &grid = launch.grid;
  std::map<std::string, uint64_t> values = {
      {"hidden_grid_dims", grid.dimensions},
      {"hidden_printf_buffer", launch.printfBuffer},
      {"hidden_dynamic_lds_size", dynamicLdsSize},
  };
  for (unsigned axis = 0; axis < 3; ++axis) {
    const std::string letter(1, "xyz"[axis]);
    values["hidden_block_count_" + letter] = grid.size[axis] / grid.group[axis];
    values["hidden_remainder_" + letter] = grid.size[axis] % grid.group[axis];
    values["hidden_group_size_" + letter] = grid.group[axis];
    values["hidden_global_offset_" + letter] = grid.offset[axis];
  }
  return values;
}

bool isHidden(const Parameter &parameter) {
  return parameter.kind.starts_with("hidden_");
}

} // namespace

KernelArguments placeArguments(const Kernel &kernel, const Launch &launch, uint32_t fixedLdsSize,
                               Memory &memory) {
  KernelArguments placed{memory.reserve(), fixedLdsSize};
  // The segment is aligned to 16 bytes, and the compiler widens loads up to that alignment.
  memory.map(placed.address, "the kernel arguments", alignUp(kernel.argumentsSize, 16),
             Access::Read);
  const auto place = [&](const Parameter &parameter, uint64_t value) {
    std::memcpy(memory.at(placed.address + parameter.offset, parameter.size, Access::Read).data(),
                &value, parameter.size);
  };

  const auto firstHidden = std::ranges::find_if(kernel.parameters, isHidden);
  if (std::ssize(launch.arguments) != firstHidden - kernel.parameters.begin())
    throw Fault("the metadata lists another number of arguments");
  for (size_t i = 0; i < launch.arguments.size(); ++i) {
    const Parameter &parameter = kernel.parameters[i];
    const Argument &argument = launch.arguments[i];
    if (parameter.kind != argument.kind || parameter.size != argument.size)
      throw Fault("argument " + std::to_string(i) + " should be a " + parameter.kind + " of " +
                  std::to_string(parameter.size) + " bytes");
    uint64_t value = argument.value;
    if (parameter.kind == "dynamic_shared_pointer") {
      value = alignUp(placed.ldsSize, parameter.pointeeAlignment);
      placed.ldsSize = value + argument.value;
    }
    place(parameter, value);
  }

  const auto hidden = hiddenValues(launch, placed.ldsSize - fixedLdsSize);
  for (const Parameter &parameter : std::span(firstHidden, kernel.parameters.end())) {
    if (hidden.contains(parameter.kind))
      place(parameter, hidden.at(parameter.kind));
    else if (!unsupplied.contains(parameter.kind))
      throw Fault("unknown argument kind " + parameter.kind);
  }
  return placed;
}

} // namespace gpusim
