#pragma once

#include "llvm/Support/Error.h"

#include <string>

namespace ferry {

/// The address for the `-g` of user-mode QEMU, which would open a TCP port to the whole network.
/// For a port, this starts a process that listens on loopback alone and relays to a private
/// socket, whose path is the result. The relay ends when this process does.
llvm::Expected<std::string> privateDebuggerAddress(llvm::StringRef portOrPath);

} // namespace ferry
