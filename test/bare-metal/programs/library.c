// A little of everything that start-up, picolibc and compiler-rt provide.

#include <errno.h>
#include <math.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int initialized = 5, cleared;
__attribute__((section(".other"))) int elsewhere = 6;
_Thread_local int perThread = 7;
_Thread_local _Alignas(64) char aligned[3];
volatile double two = 2, zero = 0;
volatile long long large = -1234567890123;
volatile int seven = 7;

__attribute__((constructor(200))) static void first(void) {
  puts("first");
}
__attribute__((constructor)) static void second(void) {
  puts("second");
}
__attribute__((destructor)) static void last(void) {
  printf("last");
}
static void atEnd(void) {
  puts("atexit");
}

int main(void) {
  atexit(atEnd);
  char *volatile address = aligned;
  printf("%d %d %d %d %d\n", initialized, cleared, elsewhere, ++perThread,
         (int)((uintptr_t)address % 64) + address[2]);
  printf("%.10f %.5f %g %Lg %f\n", sqrt(two), sinf(two), pow(two, 0.5 - 100), (long double)two / 8,
         fabs(zero / zero));
  printf("%lld %lld %d %.1f\n", large / seven, large % seven, 100 / seven, (float)two / seven * 7);

  double parsed = 0;
  int fields = sscanf("2.5e3", "%lf", &parsed);
  strtol("99999999999999999999", NULL, 10);
  printf("%d %g %d\n", fields, parsed, errno == ERANGE);

  char *volatile block = calloc(1, 1 << 20);
  void *volatile tooMuch = malloc(1 << 30);
  printf("%s %d\n", strcat(block, "heap"), tooMuch == NULL);

  static jmp_buf place;
  if (setjmp(place) == 0)
    longjmp(place, 1);
  return 42;
}
