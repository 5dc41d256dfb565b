// The standard streams. picolibc's own would make a program that only prints define `_read`,
// `_lseek` and `_close`. Each is an object of its own, which a program's definition keeps out.
#pragma once

#include <stdio.h>

#include <stdio-bufio.h>
#include <unistd.h>

#define DEFINE_STREAM(name, fd, bufferSize, reader, writer, direction, buffering)                  \
  static char buffer[bufferSize];                                                                  \
  static struct __file_bufio stream =                                                              \
      FDEV_SETUP_BUFIO(fd, buffer, bufferSize, reader, writer, NULL, NULL, direction, buffering);  \
  __attribute__((weak)) FILE *const name = &stream.xfile.cfile.file
