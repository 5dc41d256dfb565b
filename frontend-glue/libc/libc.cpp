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

const Libc &libcOf(const Target &row) {
  for (auto [name, libc] : libcs)
    if (name == row.libc)
      return libc();
  llvm::reportFatalInternalError("targets.json names the unknown libc " + row.libc);
}

std::string builtinsOf(const Target &row) {
  return "clang/lib/" + row.llvmTriple.str() + "/libclang_rt.builtins.a";
}

llvm::Error checkHeaders(const Invocation &invocation) {
  if (!usesInstalledTarget(invocation.line))
    return llvm::Error::success();
  std::vector<std::string> headers = libcOf(invocation.row()).essentialHeaders();
  headers.emplace_back("clang/include/stddef.h");
  return invocation.tree.require(invocation.row().triple, headers);
}

} // namespace ferry
