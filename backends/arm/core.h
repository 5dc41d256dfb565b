#pragma once

#include "backends/target/backend.h"
#include "llvm/TargetParser/ARMTargetParser.h"

namespace ferry {

/// The processor that `-march`, `-mcpu` and `-mfpu` describe, read as GCC reads them.
struct ArmCore {
  std::string cpu = "generic";
  llvm::ARM::ArchKind arch = llvm::ARM::ArchKind::INVALID;
  llvm::ARM::FPUKind fpu = llvm::ARM::FK_NONE;
  bool hasDsp = false;
  /// MVE has the FPU's registers even where there is no FPU.
  bool hasMve = false;
  /// With these, and `fpu` as `-mfpu`, Clang compiles for the same processor.
  Respellings respellings;
  std::vector<llvm::StringRef> features;

  bool isMProfile() const;
};

llvm::Expected<ArmCore> armCoreOf(const Target &row, const Flags &flags);

} // namespace ferry
