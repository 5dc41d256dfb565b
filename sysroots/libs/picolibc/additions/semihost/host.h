// What a debugger or an emulator does for a program. arm.c and mips.c each speak one protocol.
// A function that fails sets errno and returns -1.
#pragma once

#include <stdint.h>
#include <sys/types.h>

// Both return a handle. `flags` are those of `open`.
long __host_open(const char *path, int flags);
long __host_open_standard(int fd);

int __host_close(long handle);
ssize_t __host_read(long handle, void *data, size_t size);
ssize_t __host_write(long handle, const void *data, size_t size);
int __host_seek(long handle, off_t position);
off_t __host_length(long handle);
int __host_remove(const char *path);
int __host_rename(const char *from, const char *to);

int64_t __host_seconds_since_epoch(void);
int64_t __host_microseconds_since_start(void);

// The arguments with a blank between each two.
int __host_command_line(char *buffer, size_t size);
_Noreturn void __host_exit(int status);
