// One set of kernel headers serves each architecture, whatever the row's byte order and ABI.

#include "check.h"

#include <asm/bitsperlong.h>
#include <asm/byteorder.h>
#include <asm/unistd.h>
#include <linux/ip.h>
#include <linux/random.h>
#include <scsi/scsi_netlink.h>
#include <scsi/sg.h>
#include <time.h>
#include <unistd.h>

#include <linux/time_types.h>

_Static_assert(__BITS_PER_LONG == 8 * sizeof(long), "");
_Static_assert(sizeof(__u64) == 8 && sizeof(__kernel_size_t) == sizeof(size_t), "");
// MIPS lays out ioctl numbers in its own way.
#ifdef __mips__
_Static_assert(RNDGETENTCNT == 0x40045200, "");
#else
_Static_assert(RNDGETENTCNT == 0x80045200, "");
#endif

#ifdef __NR_clock_gettime64
#define CLOCK_CALL __NR_clock_gettime64
#else
#define CLOCK_CALL __NR_clock_gettime
#endif

int main(void) {
  __be32 big = __cpu_to_be32(0x01020304);
  __le32 little = __cpu_to_le32(0x01020304);
  CHECK(memcmp(&big, "\1\2\3\4", 4) == 0 && memcmp(&little, "\4\3\2\1", 4) == 0);
  struct iphdr header = {.version = 4, .ihl = 5};
  CHECK(*(unsigned char *)&header == 0x45);

  CHECK(syscall(__NR_getpid) == getpid());
  struct __kernel_timespec now;
  CHECK(syscall(CLOCK_CALL, CLOCK_REALTIME, &now) == 0 && llabs(now.tv_sec - time(NULL)) < 1000);
}
