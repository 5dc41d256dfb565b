/* <stdlib.h> for GPU kernels. */
#ifndef __FERRY_STDLIB_H
#define __FERRY_STDLIB_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Traps, which ends the kernel and has the runtime report an error. */
__attribute__((__noreturn__)) void abort(void);
int abs(int);
long labs(long);
long long llabs(long long);

#ifdef __cplusplus
}
#endif

#endif
