#include "frontend-glue/compile/stack.h"

#include "clang/Basic/Stack.h"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>

namespace ferry {
namespace {

constexpr size_t megabyte = size_t{1} << 20;
/// Address space only. It holds as many levels of parentheses as Clang can count.
constexpr size_t fullSize = 512 * megabyte;
/// More than any one frame, so that no function can step over it.
constexpr size_t marginSize = megabyte / 4;

/// The last of the stack, just above an inaccessible guard. It holds zeros until it is used.
std::span<const char> margin;

size_t chooseSize() {
  size_t size = fullSize;
  // These limits count the whole mapping, and the heap needs most of what they allow.
  for (int resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    size = std::min(size, limit.rlim_cur / 16 / megabyte * megabyte);
  }
  return std::max(size, clang::DesiredStackSize);
}

} // namespace

void continueOnLargeStack(void (*function)()) {
  size_t size = chooseSize();
  void *stack = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  if (stack != MAP_FAILED) {
    mprotect(stack, marginSize, PROT_NONE);
    margin = {static_cast<char *>(stack) + marginSize, marginSize};
    // Clang takes any stack for 8 MB, and moves to a thread near the end of that. Once it has noted
    // the old stack, it leaves the new one alone.
    clang::noteBottomOfStack();
    ucontext_t context{};
    getcontext(&context);
    context.uc_stack = {.ss_sp = stack, .ss_flags = 0, .ss_size = size};
    makecontext(&context, function, 0);
    setcontext(&context);
  }
  function();
  std::abort();
}

bool hasStackOverflowed() {
  return std::ranges::any_of(margin, [](char byte) { return byte != 0; });
}

} // namespace ferry
