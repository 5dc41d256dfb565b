#pragma once

#include "backends/support/argv.h"

#include <optional>

namespace lld::elf {
struct Ctx;
}

namespace ferry {

/// An object file or an archive's member, of machine code or of bitcode.
struct LinkerFile {
  std::string name;
  llvm::StringRef bytes;
};

/// A link whose symbols the linker has resolved, before it generates or lays out any code.
class Resolution {
public:
  explicit Resolution(lld::elf::Ctx &link) : link(link) {}

  std::vector<LinkerFile> files() const;
  /// The member that the linker would take if something needed the symbol.
  std::optional<LinkerFile> unusedMemberWith(llvm::StringRef symbol) const;

private:
  lld::elf::Ctx &link;
};

using ResolutionCheck = llvm::function_ref<llvm::Error(const Resolution &)>;

/// Runs LLD in this process, which returns an exit status or ends the process with one. The size of
/// `inputs` decides whether it starts threads.
int runLinker(Argv argv, llvm::ArrayRef<std::string> inputs, ResolutionCheck check = {});

} // namespace ferry
