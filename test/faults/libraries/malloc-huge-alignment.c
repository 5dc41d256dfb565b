// A block that lies gigabytes into its mapping can be measured and freed.
// Targets: aarch64-linux-musl
// Flags: -O2 -fno-builtin

#include "check.h"

#include <malloc.h>
#include <stdint.h>

int main(void) {
  // Where a mapping lands is chance. Each is 5 GiB long, so one of four lands badly.
  const size_t alignment = (size_t)1 << 32, size = (size_t)1 << 30;
  void *blocks[4];
  for (size_t i = 0; i < COUNT(blocks); ++i) {
    blocks[i] = aligned_alloc(alignment, size);
    CHECK((uintptr_t)blocks[i] % alignment == 0);
  }
  for (size_t i = 0; i < COUNT(blocks); ++i) {
    // A small machine may refuse that much address space.
    CHECK(!blocks[i] || malloc_usable_size(blocks[i]) >= size);
    free(blocks[i]);
  }
}
