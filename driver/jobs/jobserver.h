#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace ferry {

/// A client of GNU make's jobserver. Each job beyond the first needs one of make's tokens.
/// LLVM's client will not do: it offers nothing to wait on, and starts by draining every token.
class Jobserver {
public:
  /// Reads the value of MAKEFLAGS.
  explicit Jobserver(llvm::StringRef makeFlags);
  Jobserver(const Jobserver &) = delete;
  Jobserver &operator=(const Jobserver &) = delete;
  ~Jobserver();

  /// The most jobs that make allows, if it says. One, if it keeps its tokens from us.
  std::optional<unsigned> limit() const { return jobLimit; }
  /// Readable when a token may be free; negative with no jobserver.
  int descriptor() const { return pipe; }

  /// Whether `jobs` jobs may run at once, taking a token if that needs one. Never waits.
  bool allows(unsigned jobs);
  /// Hands back the tokens that `jobs` running jobs do not need.
  void keepOnlyFor(unsigned jobs);

private:
  int pipe = -1;
  std::optional<unsigned> jobLimit;
  std::string tokens;
};

} // namespace ferry
