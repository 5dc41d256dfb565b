// Prints the KiB of a thread's stack, after using most of it. With `attribute` or `default` and a
// number of KiB, it asks for that size in that way.

#define _GNU_SOURCE
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *report(void *unused) {
  pthread_attr_t own;
  size_t size;
  pthread_getattr_np(pthread_self(), &own);
  pthread_attr_getstacksize(&own, &size);
  // The size is rounded up, by less than a page.
  printf("%zu\n", size / 1024 / 16 * 16);
  volatile char used[size - 8192];
  for (size_t i = sizeof used; i > 0; i -= i < 1024 ? i : 1024)
    used[i - 1] = 1;
  return unused;
}

int main(int count, char **arguments) {
  pthread_attr_t wanted, *given = NULL;
  if (count == 3) {
    pthread_attr_init(&wanted);
    pthread_attr_setstacksize(&wanted, 1024 * (size_t)atoi(arguments[2]));
    if (strcmp(arguments[1], "default") == 0)
      pthread_setattr_default_np(&wanted);
    else
      given = &wanted;
  }
  pthread_t thread;
  return pthread_create(&thread, given, report, NULL) || pthread_join(thread, NULL);
}
