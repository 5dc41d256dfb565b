/* <string.h> for GPU kernels: the functions that need no locale, heap or hidden state. */
#ifndef __FERRY_STRING_H
#define __FERRY_STRING_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void *memchr(const void *, int, size_t);
int memcmp(const void *, const void *, size_t);
void *memcpy(void *__restrict, const void *__restrict, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
char *strcat(char *__restrict, const char *__restrict);
char *strchr(const char *, int);
int strcmp(const char *, const char *);
char *strcpy(char *__restrict, const char *__restrict);
size_t strlen(const char *);
int strncmp(const char *, const char *, size_t);
char *strncpy(char *__restrict, const char *__restrict, size_t);
size_t strnlen(const char *, size_t);
char *strrchr(const char *, int);

#ifdef __cplusplus
}
#endif

#endif
