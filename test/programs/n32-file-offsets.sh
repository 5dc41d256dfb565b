# shellcheck shell=bash
# n32 hands a file offset to the kernel whole, in one 64-bit register. QEMU's system calls drop the
# upper half, so the test looks at the registers in QEMU's log instead of at the file.
source "$(dirname "$0")/../lib.sh"

cat >offsets.c <<'END'
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
int main(void) {
  const off_t offset = 0x776543000;
  char byte = 0;
  ftruncate(-1, offset);
  pread(-1, &byte, 1, offset); // Not pwrite, which tries pwritev2, and that takes two halves.
  lseek(-1, offset, SEEK_SET);
  posix_fallocate(-1, offset, 1);
  mmap(0, 1, PROT_READ, MAP_SHARED, -1, offset);
}
END
cc -O2 offsets.c -o offsets
QEMU_LOG=cpu,nochain QEMU_LOG_FILENAME=registers run ./offsets
expect_status 0 grep -q ' 0000000776543000' registers
expect_status 1 grep -m1 ' 0000000076543000' registers
