// Arm's semihosting, for 32 and 64 bits.

#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>

enum Operation {
  Open = 0x01,
  Close = 0x02,
  Write = 0x05,
  Read = 0x06,
  Seek = 0x0a,
  Length = 0x0c,
  Remove = 0x0e,
  Rename = 0x0f,
  Time = 0x11,
  LastError = 0x13,
  CommandLine = 0x15,
  ExitExtended = 0x20,
  Elapsed = 0x30,
  TickFrequency = 0x31,
};

// The protocol numbers fopen's modes.
enum Mode { Reading = 1, Updating = 3, Writing = 5, Creating = 7, Appending = 9 };

static long call(enum Operation operation, void *block) {
#ifdef __aarch64__
  register long result __asm__("x0") = operation;
  register void *parameter __asm__("x1") = block;
  __asm__ volatile("hlt 0xf000" : "+r"(result), "+r"(parameter) : : "memory");
#else
  register long result __asm__("r0") = operation;
  register void *parameter __asm__("r1") = block;
#if __ARM_ARCH_PROFILE == 'M'
  __asm__ volatile("bkpt 0xab" : "+r"(result), "+r"(parameter) : : "memory");
#else
  __asm__ volatile("svc 0x123456" : "+r"(result), "+r"(parameter) : : "memory", "lr");
#endif
#endif
  return result;
}

static long fail(int error) {
  errno = error;
  return -1;
}

// Error numbers are the host's, and systems agree on them only up to ERANGE.
static long checked(long result) {
  if (result >= 0)
    return result;
  long error = call(LastError, NULL);
  return fail(error > 0 && error <= ERANGE ? error : EIO);
}

#define CALL(operation, ...) checked(call(operation, (long[]){__VA_ARGS__}))

static long openAs(const char *path, enum Mode mode) {
  return CALL(Open, (long)path, mode, strlen(path));
}

// Only the modes that truncate can create, so find out first whether the file is there.
long __host_open(const char *path, int flags) {
  bool writes = (flags & O_ACCMODE) != O_RDONLY;
  enum Mode truncating = (flags & O_ACCMODE) == O_WRONLY ? Writing : Creating;
  if ((flags & (O_CREAT | O_TRUNC | O_EXCL)) == (O_CREAT | O_TRUNC))
    return openAs(path, truncating);
  long handle = openAs(path, writes ? Updating : Reading);
  if (handle < 0)
    return errno == ENOENT && (flags & O_CREAT) ? openAs(path, truncating) : -1;
  bool mustBeNew = (flags & O_CREAT) && (flags & O_EXCL);
  if (!mustBeNew && !(writes && (flags & O_TRUNC)))
    return handle;
  __host_close(handle);
  return mustBeNew ? fail(EEXIST) : openAs(path, truncating);
}

long __host_open_standard(int fd) {
  static const enum Mode modes[] = {Reading, Writing, Appending};
  return openAs(":tt", modes[fd]);
}

int __host_close(long handle) {
  return CALL(Close, handle);
}

// These two calls return how many bytes they left undone.
ssize_t __host_read(long handle, void *data, size_t size) {
  long left = CALL(Read, handle, (long)data, size);
  return left < 0 ? -1 : (ssize_t)size - left;
}

ssize_t __host_write(long handle, const void *data, size_t size) {
  long left = CALL(Write, handle, (long)data, size);
  if (left < 0 || (size > 0 && (size_t)left == size))
    return checked(-1);
  return (ssize_t)size - left;
}

int __host_seek(long handle, off_t position) {
  return CALL(Seek, handle, position) < 0 ? -1 : 0;
}

off_t __host_length(long handle) {
  return CALL(Length, handle);
}

int __host_remove(const char *path) {
  return CALL(Remove, (long)path, strlen(path));
}

int __host_rename(const char *from, const char *to) {
  return CALL(Rename, (long)from, strlen(from), (long)to, strlen(to));
}

int64_t __host_seconds_since_epoch(void) {
  return (unsigned long)call(Time, NULL);
}

int64_t __host_microseconds_since_start(void) {
  uint64_t ticks = 0;
  long frequency = call(TickFrequency, NULL);
  if (frequency <= 0 || call(Elapsed, &ticks) != 0)
    return fail(ENOSYS);
  return ticks / frequency * 1000000 + ticks % frequency * 1000000 / frequency;
}

int __host_command_line(char *buffer, size_t size) {
  return CALL(CommandLine, (long)buffer, size);
}

void __host_exit(int status) {
  enum { ApplicationExit = 0x20026 };
  for (;;)
    CALL(ExitExtended, ApplicationExit, status);
}
