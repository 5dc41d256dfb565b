// Relies on nothing in RAM, which the program may have ruined.

#include "../semihost/host.h"
#include "board.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

static char *appendHex(char *to, uintptr_t value) {
  for (int shift = 8 * sizeof value - 4; shift >= 0; shift -= 4)
    *to++ = "0123456789abcdef"[(value >> shift) & 15];
  return to;
}

void __board_fault(const char *cause, uintptr_t pc) {
  char message[128];
  char *end = stpcpy(stpcpy(message, "CPU fault: "), cause);
  if (pc)
    end = appendHex(stpcpy(end, " at pc 0x"), pc);
  *end++ = '\n';
  __host_write(__host_open_standard(STDERR_FILENO), message, end - message);
  __host_exit(128 + SIGSEGV);
}
