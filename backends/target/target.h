#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace ferry {

/// One row of targets.json. A key that the row lacks is empty.
struct Target {
  llvm::StringRef triple;
  llvm::SmallVector<llvm::StringRef, 0> aliases;
  llvm::StringRef backend;
  llvm::StringRef llvmTriple; ///< What Clang is told. Several rows may share one.
  llvm::StringRef cpu;        ///< The oldest CPU that runs the libraries, as a value of -march.
  llvm::StringRef fpu;        ///< The least FPU that runs them, where the CPU leaves that open.
  llvm::StringRef floatAbi;
  llvm::StringRef abi;
  llvm::StringRef libc;
  llvm::StringRef loader;
  llvm::StringRef qemu;
  llvm::StringRef qemuCpu; ///< QEMU's model of the oldest CPU.

  bool isBigEndian() const;
  /// The architecture's name without its version and byte order.
  std::string cpuFamily() const;
  bool isLinux() const { return llvmTriple.contains("-linux"); }
  bool isBareMetal() const { return libc == "picolibc"; }
};

llvm::ArrayRef<Target> allTargets();

/// The row that `spelling` names, with or without a vendor. The error suggests the nearest row.
llvm::Expected<const Target &> findTarget(llvm::StringRef spelling);

} // namespace ferry
