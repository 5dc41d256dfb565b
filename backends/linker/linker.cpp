#include "backends/linker/linker.h"

#include "ELF/InputFiles.h"
#include "ELF/SymbolTable.h"
#include "ELF/Symbols.h"
#include "backends/support/error.h"
#include "lld/Common/Driver.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Parallel.h"

LLD_HAS_DRIVER(elf)

namespace ferry {
namespace {

/// Well above a C library, of which a link takes little.
constexpr uint64_t bytesWorthThreads = 16 << 20;

/// That of the link under way.
ResolutionCheck currentCheck;

/// `--threads` and ThinLTO's jobs are not affected.
void chooseThreads(llvm::ArrayRef<std::string> inputs) {
  uint64_t bytes = 0;
  for (const std::string &input : inputs)
    if (uint64_t size = 0; !llvm::sys::fs::file_size(input, size))
      bytes += size;
  if (bytes < bytesWorthThreads)
    llvm::parallel::strategy = llvm::hardware_concurrency(1);
}

LinkerFile describe(lld::elf::Ctx &link, const lld::elf::InputFile *file) {
  return {lld::elf::toStr(link, file), file->mb.getBuffer()};
}

} // namespace

std::vector<LinkerFile> Resolution::files() const {
  std::vector<LinkerFile> files;
  files.reserve(link.bitcodeFiles.size() + link.objectFiles.size());
  for (const lld::elf::InputFile *file : link.bitcodeFiles)
    files.push_back(describe(link, file));
  for (const lld::elf::InputFile *file : link.objectFiles)
    files.push_back(describe(link, file));
  return files;
}

std::optional<LinkerFile> Resolution::unusedMemberWith(llvm::StringRef symbol) const {
  const lld::elf::Symbol *found = link.symtab->find(symbol);
  if (!found || !found->isLazy())
    return std::nullopt;
  return describe(link, found->file);
}

/// LLD calls this, by patches/linker/resolution-hook.patch.
bool acceptsResolution(lld::elf::Ctx &link) {
  if (!currentCheck)
    return true;
  llvm::Error error = currentCheck(Resolution(link));
  bool isAccepted = !error;
  if (error)
    reportFailure(std::move(error));
  return isAccepted;
}

int runLinker(Argv argv, llvm::ArrayRef<std::string> inputs, ResolutionCheck check) {
  chooseThreads(inputs);
  currentCheck = check;
  // LLD's context is left behind on purpose: tearing it down only costs time.
  bool linked = lld::elf::link(argv, llvm::outs(), llvm::errs(), /*exitEarly=*/true,
                               /*disableOutput=*/false);
  return linked ? 0 : 1;
}

} // namespace ferry
