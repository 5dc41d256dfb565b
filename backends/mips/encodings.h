#pragma once

#include "llvm/ADT/StringRef.h"

// The limits of MIPS's two compressed encodings, which a flag or a function's attribute chooses.
namespace ferry {

/// LLVM's MIPS16 code generator crashes on ordinary code. MIPS32 code links with any caller.
constexpr llvm::StringRef mips16Reason = "MIPS16 is not supported; compiling to MIPS32 instead";

/// The end of a sentence about microMIPS, or nothing where it works.
constexpr llvm::StringRef microMipsProblem(bool isRelease6, bool isHardFloat) {
  if (isRelease6)
    return "is not supported on release 6: LLVM encodes some of its instructions wrongly";
  if (isHardFloat)
    return "is not supported with hard float, where LLVM crashes; it works with -msoft-float";
  return "";
}

} // namespace ferry
