#include "check.h"

#include <errno.h>
#include <stddef.h>
#include <stdint.h>

enum { BlockCount = 200 };

static size_t sizeOfBlock(size_t index) {
  return 1 + index * index * 7;
}

static void testBlocksKeepTheirBytes(void) {
  unsigned char *blocks[BlockCount];
  for (size_t i = 0; i < BlockCount; ++i) {
    blocks[i] = malloc(sizeOfBlock(i));
    CHECK(blocks[i] && (uintptr_t)blocks[i] % _Alignof(max_align_t) == 0);
    memset(blocks[i], (int)i, sizeOfBlock(i));
  }
  for (size_t i = 0; i < BlockCount; ++i) {
    unsigned char *grown = realloc(blocks[i], 3 * sizeOfBlock(i));
    CHECK(grown && grown[0] == i && grown[sizeOfBlock(i) - 1] == i);
    free(grown);
  }
}

// memcpy is assembly on ARM and AArch64, with a path for each misalignment and byte order.
static void testCopiesAtEveryAlignment(void) {
  unsigned char source[128];
  for (size_t i = 0; i < sizeof source; ++i)
    source[i] = i + 1;
  for (size_t from = 0; from < 8; ++from)
    for (size_t to = 0; to < 8; ++to) {
      unsigned char *copy = calloc(sizeof source, 1);
      memcpy(copy + to, source + from, OPAQUE(101));
      for (size_t i = 0; i < sizeof source; ++i)
        CHECK(copy[i] == (i >= to && i < to + 101 ? source[i - to + from] : 0));
      free(copy);
    }
}

int main(void) {
  testBlocksKeepTheirBytes();
  testCopiesAtEveryAlignment();
  void *page = OPAQUE(aligned_alloc(4096, 4096));
  CHECK(page && (uintptr_t)page % 4096 == 0);
  free(page);
  CHECK(!OPAQUE(&malloc)(SIZE_MAX - 64) && errno == ENOMEM);
}
