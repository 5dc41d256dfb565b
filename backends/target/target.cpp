#include "backends/target/target.h"

#include "backends/support/error.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/TargetParser/Triple.h"

namespace ferry {
namespace {

using llvm::StringRef;

llvm::SmallVector<StringRef> spellingsOf(const Target &target) {
  llvm::SmallVector<StringRef> spellings{target.triple};
  spellings.append(target.aliases);
  return spellings;
}

const Target *findExactly(StringRef spelling) {
  for (const Target &target : allTargets())
    if (target.triple == spelling || llvm::is_contained(target.aliases, spelling))
      return &target;
  return nullptr;
}

/// GNU, LLVM and Rust put a vendor second, and it can be any word.
std::string withoutVendor(StringRef spelling) {
  if (spelling.count('-') != 3)
    return spelling.str();
  auto [arch, rest] = spelling.split('-');
  return (arch + "-" + rest.split('-').second).str();
}

/// The architecture counts first, and there letters in the wrong order count for little.
std::pair<unsigned, unsigned> distanceBetween(StringRef a, StringRef b) {
  auto [archOfA, restOfA] = a.split('-');
  auto [archOfB, restOfB] = b.split('-');
  bool isShuffled = archOfA != archOfB && std::ranges::is_permutation(archOfA, archOfB);
  return {isShuffled ? 1 : archOfA.edit_distance(archOfB), restOfA.edit_distance(restOfB)};
}

const Target &nearestTo(StringRef spelling) {
  auto distance = [&](const Target &target) {
    std::pair least(UINT_MAX, UINT_MAX);
    for (StringRef known : spellingsOf(target))
      least = std::min(least, distanceBetween(known, spelling));
    return least;
  };
  return *llvm::min_element(
      allTargets(), [&](const Target &a, const Target &b) { return distance(a) < distance(b); });
}

} // namespace

bool Target::isBigEndian() const {
  return !llvm::Triple(llvmTriple).isLittleEndian();
}

std::string Target::cpuFamily() const {
  llvm::Triple parsed(llvmTriple);
  return llvm::Triple::getArchTypePrefix(parsed.getArch()).str() + (parsed.isMIPS64() ? "64" : "");
}

llvm::ArrayRef<Target> allTargets() {
  static const Target table[] = {
#include "targets.inc"
  };
  return table;
}

llvm::Expected<const Target &> findTarget(StringRef spelling) {
  // The whole spelling goes first, because a few vendors imply an ABI.
  if (const Target *target = findExactly(spelling))
    return *target;
  std::string plain = withoutVendor(spelling);
  if (const Target *target = findExactly(plain))
    return *target;
  return failure("unknown target '" + spelling + "'; the nearest is '" + nearestTo(plain).triple +
                 "', and 'ferry targets' lists them all");
}

} // namespace ferry
