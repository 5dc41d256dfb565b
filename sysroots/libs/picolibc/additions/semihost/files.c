// File descriptors on the host's files. Each call is weak, so that a program can replace any one.

#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

enum State { Untouched, Closed, Stream, Regular };

// The host does not tell a file's position.
static struct File {
  enum State state;
  int flags;
  long handle;
  off_t position;
} files[20];

enum { FileCount = sizeof files / sizeof *files };

static int fail(int error) {
  errno = error;
  return -1;
}

static struct File *fileOf(int fd) {
  if (fd >= 0 && fd <= STDERR_FILENO && files[fd].state == Untouched)
    files[fd] = (struct File){Stream, O_RDWR, __host_open_standard(fd), 0};
  if (fd >= 0 && fd < FileCount && files[fd].state > Closed)
    return &files[fd];
  errno = EBADF;
  return NULL;
}

static ssize_t advance(struct File *file, ssize_t count) {
  if (count > 0)
    file->position += count;
  return count;
}

WEAK int _open(const char *path, int flags, int mode) {
  for (int fd = STDERR_FILENO + 1; fd < FileCount; ++fd) {
    if (files[fd].state > Closed)
      continue;
    long handle = __host_open(path, flags);
    if (handle < 0)
      return -1;
    files[fd] = (struct File){Regular, flags, handle, 0};
    return fd;
  }
  return fail(EMFILE);
}

WEAK int _close(int fd) {
  struct File *file = fileOf(fd);
  if (!file)
    return -1;
  bool isStream = file->state == Stream;
  file->state = Closed;
  return isStream ? 0 : __host_close(file->handle);
}

WEAK off_t _lseek(int fd, off_t offset, int whence) {
  struct File *file = fileOf(fd);
  if (!file)
    return -1;
  if (file->state == Stream)
    return fail(ESPIPE);
  off_t base = whence == SEEK_END   ? __host_length(file->handle)
               : whence == SEEK_CUR ? file->position
               : whence == SEEK_SET ? 0
                                    : fail(EINVAL);
  if (base < 0)
    return -1;
  if (__builtin_add_overflow(base, offset, &offset) || offset < 0)
    return fail(EINVAL);
  return __host_seek(file->handle, offset) < 0 ? -1 : (file->position = offset);
}

WEAK ssize_t _read(int fd, void *data, size_t size) {
  struct File *file = fileOf(fd);
  if (!file || (file->flags & O_ACCMODE) == O_WRONLY)
    return fail(EBADF);
  return advance(file, __host_read(file->handle, data, size));
}

WEAK ssize_t _write(int fd, const void *data, size_t size) {
  struct File *file = fileOf(fd);
  if (!file || (file->flags & O_ACCMODE) == O_RDONLY)
    return fail(EBADF);
  // A device has no end to seek to, and takes the data all the same.
  if (file->flags & O_APPEND)
    _lseek(fd, 0, SEEK_END);
  return advance(file, __host_write(file->handle, data, size));
}

WEAK int _fstat(int fd, struct stat *status) {
  struct File *file = fileOf(fd);
  if (!file)
    return -1;
  bool isStream = file->state == Stream;
  *status = (struct stat){.st_mode = isStream ? S_IFCHR : S_IFREG,
                          .st_size = isStream ? 0 : __host_length(file->handle)};
  return status->st_size < 0 ? -1 : 0;
}

WEAK int _stat(const char *path, struct stat *status) {
  int fd = _open(path, O_RDONLY, 0);
  if (fd < 0)
    return -1;
  int result = _fstat(fd, status);
  _close(fd);
  return result;
}

WEAK int _isatty(int fd) {
  struct File *file = fileOf(fd);
  return file && file->state == Stream;
}

WEAK int _unlink(const char *path) {
  return __host_remove(path);
}

WEAK int _rename(const char *from, const char *to) {
  return __host_rename(from, to);
}
