// Neighbouring bytes are not accessed together across a call that does not return.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"
#include <setjmp.h>
#include <sys/mman.h>
#include <unistd.h>

static jmp_buf tooShort;

__attribute__((noinline)) static void require(int enough) {
  if (!enough)
    longjmp(tooShort, 1);
}

__attribute__((noinline)) unsigned get(const unsigned char *restrict bytes, int size) {
  unsigned low = bytes[0] | bytes[1] << 8;
  require(size >= 4);
  return low | bytes[2] << 16 | (unsigned)bytes[3] << 24;
}

__attribute__((noinline)) void put(unsigned char *restrict bytes, int size, unsigned value) {
  bytes[0] = value;
  bytes[1] = value >> 8;
  require(size >= 4);
  bytes[2] = value >> 16;
  bytes[3] = value >> 24;
}

int main(void) {
  long page = sysconf(_SC_PAGESIZE);
  unsigned char *memory =
      mmap(0, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK(memory != MAP_FAILED && mprotect(memory + page, page, PROT_NONE) == 0);
  unsigned char *last = memory + page - 2;
  if (!setjmp(tooShort))
    put(last, OPAQUE(2), OPAQUE(0x04030201u));
  CHECK(last[0] == 1 && last[1] == 2);
  if (!setjmp(tooShort))
    return get(last, OPAQUE(2)) | 1;
}
