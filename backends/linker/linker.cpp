#include "backends/linker/linker.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Parallel.h"

namespace ferry {
namespace {

using llvm::StringRef;

/// Well above a C library, of which a link takes little.
constexpr uint64_t bytesWorthThreads = 16 << 20;

uint64_t sizeOf(const llvm::Twine &path) {
  llvm::sys::fs::file_status status;
  return llvm::sys::fs::status(path, status) ? 0 : status.getSize();
}

/// An estimate: only the common spellings of inputs count.
bool isSmallLink(Argv argv) {
  std::vector<StringRef> folders;
  uint64_t bytes = 0;
  for (StringRef argument : argv.drop_front()) {
    if (argument.starts_with("@"))
      return false;
    if (argument.consume_front("-L"))
      folders.push_back(argument);
    else if (argument.consume_front("-l"))
      for (StringRef folder : folders)
        bytes += sizeOf(folder + "/lib" + argument + ".a");
    else if (!argument.starts_with("-"))
      bytes += sizeOf(argument);
  }
  return bytes < bytesWorthThreads;
}

} // namespace

void chooseLinkerThreads(Argv argv) {
  if (isSmallLink(argv))
    llvm::parallel::strategy = llvm::hardware_concurrency(1);
}

} // namespace ferry
