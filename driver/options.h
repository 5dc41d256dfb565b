#pragma once

#include "driver/commands.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ferry {

/// An option of one of ferry's own commands.
struct Option {
  const char *name;
  const char *valueName; ///< Null for an option that takes no value.
  const char *help;
};

struct ParsedOptions {
  std::map<std::string, std::string> values;
  std::vector<std::string> operands;
  /// `--help` was given and has been answered, so nothing is left to do.
  bool wasHelp = false;

  bool has(const std::string &name) const { return values.contains(name); }
};

/// Whether what follows the first operand may still be an option, or belongs to that operand.
enum class AfterOperand { Options, Verbatim };

llvm::Expected<ParsedOptions> parseOptions(const Call &call, llvm::ArrayRef<Option> options,
                                           AfterOperand afterOperand = AfterOperand::Options);

} // namespace ferry
