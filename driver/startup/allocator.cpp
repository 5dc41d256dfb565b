// mimalloc replaces malloc in the executable.

#include <algorithm>
#include <array>
#include <cstdint>
#include <malloc.h>
#include <mimalloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

namespace {

constexpr size_t hugePageSize = size_t{2} << 20;
/// Address space only. mimalloc maps more for a job that needs it.
constexpr size_t fullHeapSize = size_t{1} << 30;
/// A virtual machine may hand its free huge pages back to the host, and then each takes
/// milliseconds to touch. The last few that were freed are still at hand.
constexpr size_t sizeInHugePages = size_t{32} << 20;

/// These limits count address space, of which the linker needs much for the files that it maps.
bool isAddressSpaceLimited() {
  return std::ranges::any_of(std::array{RLIMIT_AS, RLIMIT_DATA}, [](auto resource) {
    rlimit limit{};
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
  });
}

/// A small compile spends much of its time in page faults, and one huge page saves 512 of them.
/// This must run before LLVM's static constructors, which allocate.
[[gnu::constructor(101)]] void useHugePagesForHeap() {
  size_t heapSize = fullHeapSize;
  if (isAddressSpaceLimited()) {
    heapSize = sizeInHugePages;
    mi_option_set(mi_option_arena_reserve, sizeInHugePages >> 10);
  }
  void *region = mmap(nullptr, heapSize + hugePageSize, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (region == MAP_FAILED)
    return;
  char *heap = static_cast<char *>(region) + -reinterpret_cast<uintptr_t>(region) % hugePageSize;
  madvise(heap, sizeInHugePages, MADV_HUGEPAGE);
  mi_manage_os_memory(heap, heapSize, /*is_committed=*/true, /*is_large=*/false, /*is_zero=*/true,
                      /*numa_node=*/-1);
  // The C library has already allocated, so the first heap would go on filling ordinary pages.
  mi_heap_set_default(mi_heap_new());
}

} // namespace

/// LLVM calls this for its timing reports. glibc's definition would bring glibc's malloc with it.
extern "C" struct mallinfo2 mallinfo2() noexcept {
  return {};
}
