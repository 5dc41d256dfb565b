#pragma once

#include "backends/target/target.h"

namespace ferry {

struct Image;

/// A machine of QEMU's that programs without a linker script are laid out for.
struct Board {
  struct Memory {
    uint32_t address;
    uint32_t size;
  };

  llvm::StringRef machine; ///< QEMU's name for it.
  llvm::StringRef cpu;     ///< QEMU's model of its CPU, unless it takes any.
  Memory flash;
  Memory ram;
  llvm::SmallVector<llvm::StringRef, 0> qemuOptions;
  /// Its semihosting opens QEMU's standard streams anew, by their names in /dev/fd.
  bool reopensStreams = false;
  /// Set if it lacks the plain models that a program may ask for.
  llvm::StringRef defaultCpu;
  /// Set if only this model has a register for the thread pointer.
  llvm::StringRef cpuForThreadLocals;

  /// What stands for the board in a program's note.
  uint32_t id() const;
};

/// Null if no board has that name.
const Board *boardNamed(llvm::StringRef machine);
/// The board that the image was laid out for, or null.
const Board *boardOf(const Image &image);

/// A bare-metal row with the image's architecture and byte order, or null.
const Target *bareMetalTargetLike(const Image &image);

} // namespace ferry
