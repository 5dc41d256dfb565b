// mimalloc replaces malloc in the executable.

#include <malloc.h>

/// LLVM calls this for its timing reports. glibc's definition would bring glibc's malloc with it.
extern "C" struct mallinfo2 mallinfo2() noexcept {
  return {};
}
