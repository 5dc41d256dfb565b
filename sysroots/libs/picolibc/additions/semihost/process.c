// The end of the program, clocks and randomness, from the host. Each call is weak, as in files.c.

#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

enum { OnlyProcess = 1, Million = 1000000 };

WEAK void _exit(int status) {
  __host_exit(status);
}

WEAK pid_t _getpid(void) {
  return OnlyProcess;
}

WEAK int _kill(pid_t process, int signal) {
  if (process == OnlyProcess)
    return signal == 0 ? 0 : raise(signal);
  errno = ESRCH;
  return -1;
}

// The host tells the date only in whole seconds, so it is asked once.
WEAK int _gettimeofday(struct timeval *time, void *zone) {
  static int64_t start;
  int64_t elapsed = __host_microseconds_since_start();
  if (elapsed < 0)
    return -1;
  if (start == 0)
    start = __host_seconds_since_epoch() * Million - elapsed;
  *time = (struct timeval){(start + elapsed) / Million, (start + elapsed) % Million};
  return 0;
}

WEAK clock_t _times(struct tms *used) {
  int64_t elapsed = __host_microseconds_since_start();
  if (elapsed < 0)
    return -1;
  *used = (struct tms){.tms_utime = elapsed / (Million / CLOCKS_PER_SEC)};
  return used->tms_utime;
}

WEAK int _getentropy(void *data, size_t size) {
  long handle = __host_open("/dev/urandom", O_RDONLY);
  if (handle < 0)
    return -1;
  ssize_t count = __host_read(handle, data, size);
  __host_close(handle);
  return count == (ssize_t)size ? 0 : -1;
}

// Programs written for newlib's rdimon call this first. Here streams open as they are used.
WEAK void initialise_monitor_handles(void) {}
