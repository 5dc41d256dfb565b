#include "sysroots/locate/links.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <climits>
#include <optional>
#include <unistd.h>

namespace ferry {
namespace {

using llvm::StringRef;
namespace paths = llvm::sys::path;

/// As many as Linux follows.
constexpr unsigned mostLinks = 40;

/// The part of `path` that lies below `folder`, if any.
std::optional<std::string> pathBelow(StringRef folder, StringRef path) {
  llvm::SmallString<128> root(folder), full(path), prefix;
  if (llvm::sys::fs::make_absolute(root) || llvm::sys::fs::make_absolute(full))
    return std::nullopt;
  paths::remove_dots(root, /*remove_dot_dot=*/true);
  for (StringRef name : llvm::make_range(paths::begin(full), paths::end(full))) {
    paths::append(prefix, name);
    paths::remove_dots(prefix, /*remove_dot_dot=*/true);
    if (prefix == root)
      return std::string(name.end(), StringRef(full).end());
  }
  return std::nullopt;
}

std::optional<std::string> targetOfLink(const std::string &path) {
  char target[PATH_MAX];
  ssize_t size = readlink(path.c_str(), target, sizeof target);
  return size < 0 ? std::nullopt : std::optional(std::string(target, size));
}

} // namespace

std::string resolveInSysroot(StringRef sysroot, StringRef path) {
  if (sysroot.rtrim('/').empty() || path.empty() || path.ends_with("/"))
    return path.str();
  std::string rest = pathBelow(sysroot, path).value_or("");
  std::string done = sysroot.str();
  bool hasRestarted = false;
  for (unsigned links = 0; !rest.empty();) {
    auto [name, tail] = StringRef(rest).ltrim('/').split('/');
    std::string next = done + "/" + name.str();
    std::optional<std::string> target = targetOfLink(next);
    if (!target) {
      done = next;
      rest = tail.str();
      continue;
    }
    if (++links > mostLinks)
      return "";
    if (paths::is_absolute(*target)) {
      // Some tools rewrite such links to hold the sysroot's place on the host.
      target = pathBelow(sysroot, *target).value_or(*target);
      done = sysroot.str();
      hasRestarted = true;
    }
    rest = tail.empty() ? *target : *target + "/" + tail.str();
  }
  return hasRestarted ? done : path.str();
}

} // namespace ferry
