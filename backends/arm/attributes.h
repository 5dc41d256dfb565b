#pragma once

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ARMAttributeParser.h"
#include "llvm/Support/ARMBuildAttributes.h"

namespace ferry {

/// An ARM file's build attributes. One that is absent has the value 0.
class ArmAttributes {
public:
  llvm::Error read(llvm::StringRef section, bool isBigEndian) {
    return parser.parse(llvm::arrayRefFromStringRef(section),
                        isBigEndian ? llvm::endianness::big : llvm::endianness::little);
  }

  unsigned operator[](llvm::ARMBuildAttrs::AttrType tag) const {
    return parser.getAttributeValue(tag).value_or(0);
  }

private:
  llvm::ARMAttributeParser parser;
};

} // namespace ferry
