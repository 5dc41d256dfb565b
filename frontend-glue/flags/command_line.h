#pragma once

#include "backends/support/argv.h"
#include "backends/target/flags.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <optional>

namespace ferry {

/// A compiler's arguments, parsed with Clang's own option table.
class CommandLine {
public:
  /// Takes out `-j N`, the one flag that is ferry's own. `arguments` lacks the program's name.
  static llvm::Expected<CommandLine> parse(std::vector<std::string> arguments);

  /// Gets a flag or an input with its words, which it may change, add to or clear.
  using Edit = llvm::function_ref<void(const llvm::opt::Arg &, Words &)>;
  Words argumentsAfter(Edit edit) const;

  /// The same command with `rules` applied. The first rule that matches a flag counts.
  llvm::Expected<CommandLine> rewritten(llvm::ArrayRef<FlagRule> rules) const;

  /// The same command without the flags that `isUnwanted` picks, and without their values.
  CommandLine without(llvm::function_ref<bool(const llvm::opt::Arg &)> isUnwanted) const;

  const std::vector<std::string> &arguments() const { return strings; }
  const llvm::opt::InputArgList &options() const { return *parsed; }
  /// What the rules that applied have to tell the user.
  const std::vector<std::string> &warnings() const { return ruleWarnings; }

  std::optional<llvm::StringRef> target() const;
  /// The places of the input files in `arguments()`.
  std::vector<size_t> inputPlaces() const;
  /// A flag such as `-c` or `-o`, which says what one call is to make.
  std::optional<llvm::StringRef> outputFlag() const;
  std::optional<llvm::StringRef> outputPath() const;
  /// Whether the last input is of a language that skips the preprocessor, such as `.s` and `.i`.
  bool hasPreprocessedInput() const;
  /// The same command without any `-std=` of the other language, which Clang would refuse.
  CommandLine withStandardsOf(bool isCxx) const;
  std::optional<unsigned> jobLimit() const { return jobs; }
  /// The flags that a back end may want to see.
  Flags machineFlags() const;
  /// Whether a flag was given with exactly this spelling, known to Clang or not.
  bool has(llvm::StringRef spelling) const;
  /// The words that the user has for the linker: inputs, libraries and their folders, and options.
  Words linkerWords() const;

private:
  explicit CommandLine(std::vector<std::string> arguments);
  CommandLine edited(Edit edit) const;

  std::vector<std::string> strings;
  /// How many of `strings` were understood. The last flag may lack its value.
  size_t parsedCount = 0;
  std::unique_ptr<llvm::opt::InputArgList> parsed; ///< Points into `strings`.
  std::optional<unsigned> jobs;
  std::vector<std::string> ruleWarnings;
};

} // namespace ferry
