#include "frontend-glue/libc/libc.h"

namespace ferry {
namespace {

const Libc &noLibc() {
  static const Libc libc;
  return libc;
}

/// By the value of `libc` in targets.json.
constexpr std::pair<llvm::StringRef, const Libc &(*)()> libcs[] = {
    {"glibc", glibc},
    {"musl", musl},
    {"none", noLibc},
    {"picolibc", picolibc},
};

} // namespace

const Libc &libcOf(const LibrarySet &libraries) {
  llvm::StringRef wanted = libraries.libc().name;
  for (auto [name, libc] : libcs)
    if (name == wanted)
      return libc();
  llvm::reportFatalInternalError("targets.json names the unknown libc " + wanted);
}

llvm::Error checkHeaders(const LibrarySet &libraries) {
  std::vector<std::string> headers = libcOf(libraries).essentialHeaders();
  headers.emplace_back("clang/include/stddef.h");
  return libraries.require(headers);
}

} // namespace ferry
