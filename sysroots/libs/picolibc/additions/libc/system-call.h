// Goes ahead of one line of system-calls.def.
#pragma once

#include <errno.h>
#include <sys/types.h>

struct stat;
struct timeval;
struct tms;

#ifdef NOSYS
// For libnosys.a: the call fails.
#define CALL(result, name, parameters, arguments)                                                  \
  __attribute__((weak)) result _##name parameters {                                                \
    errno = ENOSYS;                                                                                \
    return FAILURE_OF(name);                                                                       \
  }
#define FAILURE_OF(name) (__builtin_strcmp(#name, "isatty") == 0 ? 0 : -1)
#else
// For libc.a: picolibc calls `write`, and firmware written for newlib defines `_write`.
#define CALL(result, name, parameters, arguments)                                                  \
  result _##name parameters;                                                                       \
  result name parameters {                                                                         \
    return _##name arguments;                                                                      \
  }
#endif
