// MIPS's Unified Hosting Interface. Its flags and error numbers are those of this C library.

#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum Operation {
  Exit = 1,
  Open = 2,
  Close = 3,
  Read = 4,
  Write = 5,
  Seek = 6,
  Unlink = 7,
  ArgumentCount = 9,
  ArgumentLength = 10,
  Argument = 11,
};

static long fail(int error) {
  errno = error;
  return -1;
}

static long call(enum Operation operation, long first, long second, long third) {
  register long code __asm__("$25") = operation;
  register long a0 __asm__("$4") = first;
  register long a1 __asm__("$5") = second;
  register long a2 __asm__("$6") = third;
  register long result __asm__("$2") = 1;
  register long error __asm__("$3");
  __asm__ volatile("sdbbp 1"
                   : "+r"(result), "=r"(error), "+r"(a0), "+r"(a1)
                   : "r"(code), "r"(a2)
                   : "memory");
  return result < 0 ? fail(error) : result;
}

long __host_open(const char *path, int flags) {
  enum { Append = 0x8, Create = 0x200, Truncate = 0x400, Exclusive = 0x800 };
  long hostFlags = (flags & O_ACCMODE) | (flags & O_APPEND ? Append : 0) |
                   (flags & O_CREAT ? Create : 0) | (flags & O_TRUNC ? Truncate : 0) |
                   (flags & O_EXCL ? Exclusive : 0);
  return call(Open, (long)path, hostFlags, 0666);
}

// QEMU's console mixes the two outputs and never reports the end of input, so open QEMU's own
// streams where the host allows it.
long __host_open_standard(int fd) {
  char path[] = "/dev/fd/0";
  path[sizeof path - 2] += fd;
  long handle = __host_open(path, fd == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_APPEND);
  return handle < 0 ? fd : handle;
}

int __host_close(long handle) {
  return call(Close, handle, 0, 0);
}

ssize_t __host_read(long handle, void *data, size_t size) {
  return call(Read, handle, (long)data, size);
}

ssize_t __host_write(long handle, const void *data, size_t size) {
  return call(Write, handle, (long)data, size);
}

int __host_seek(long handle, off_t position) {
  return call(Seek, handle, position, SEEK_SET) < 0 ? -1 : 0;
}

off_t __host_length(long handle) {
  long position = call(Seek, handle, 0, SEEK_CUR);
  long length = call(Seek, handle, 0, SEEK_END);
  return position < 0 || __host_seek(handle, position) < 0 ? -1 : length;
}

int __host_remove(const char *path) {
  return call(Unlink, (long)path, 0, 0);
}

// The interface has no call to rename a file, and no clock.
int __host_rename(const char *from, const char *to) {
  return fail(ENOSYS);
}

int64_t __host_seconds_since_epoch(void) {
  return fail(ENOSYS);
}

int64_t __host_microseconds_since_start(void) {
  return fail(ENOSYS);
}

int __host_command_line(char *buffer, size_t size) {
  size_t used = 0;
  long count = call(ArgumentCount, 0, 0, 0);
  buffer[0] = '\0';
  for (long index = 0; index < count; ++index) {
    if (index > 0)
      buffer[used++] = ' ';
    size_t length = call(ArgumentLength, index, 0, 0);
    if (length >= size - used)
      return fail(E2BIG);
    call(Argument, index, (long)&buffer[used], 0);
    used += length;
  }
  return 0;
}

void __host_exit(int status) {
  for (;;)
    call(Exit, status, 0, 0);
}
