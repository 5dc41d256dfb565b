#pragma once

#include "llvm/Support/Error.h"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace ferry {

/// A call of QEMU.
struct Emulator {
  std::vector<std::string> command;
  std::string package; ///< Debian's name for what to install if it is missing.
  /// It is a qemu-system program, which takes an interrupt for a request to exit with status 0.
  bool isSystem = false;
  /// Its standard output and error must be pipes of its own, as it opens them anew.
  bool needsPipes = false;
};

using Seconds = std::chrono::duration<double>;

/// Returns the exit status, or 124 once `timeout` has passed. Where nothing needs watching, ferry
/// becomes QEMU instead, so that streams, signals and the status need no forwarding.
llvm::Expected<int> runEmulator(const Emulator &emulator, std::optional<Seconds> timeout);

} // namespace ferry
