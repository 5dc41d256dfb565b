// Has the kernel keep the tuned executable's hottest code in huge pages, which saves a small
// compile a third of its page faults.

#include "llvm/ADT/ArrayRef.h"

#include <elf.h>
#include <linux/mman.h>
#include <sys/auxv.h>
#include <sys/mman.h>

namespace {

/// About what the training runs. The code after it is seldom used, and would only take up memory.
constexpr size_t hotSize = size_t{18} << 20;
constexpr size_t hugePageSize = size_t{2} << 20;

// NOLINTBEGIN(performance-no-int-to-ptr): ELF gives addresses as integers.
[[gnu::constructor(101)]] void useHugePagesForHotCode() {
  llvm::ArrayRef segments(reinterpret_cast<const Elf64_Phdr *>(getauxval(AT_PHDR)),
                          getauxval(AT_PHNUM));
  // Only the segment that BOLT adds is aligned like this, and it starts with the hottest code.
  // The pages stay huge for later runs. A kernel that cannot do this refuses, at no cost.
  for (const Elf64_Phdr &segment : segments)
    if (segment.p_type == PT_LOAD && segment.p_align == hugePageSize)
      madvise(reinterpret_cast<void *>(segment.p_vaddr), hotSize, MADV_COLLAPSE);
}
// NOLINTEND(performance-no-int-to-ptr)

} // namespace
