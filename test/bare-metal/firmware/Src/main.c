#include "board.h"
#include "samples.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

char settings[] = "count=64 gain=3";

__attribute__((constructor)) static void start(void) {
  boardStart();
  puts("logger starts");
}

static void stop(void) {
  printf("logger stops");
}

int main(void) {
  atexit(stop);
  size_t count = 0;
  float *samples = acquire(settings, &count);
  boardWait(2);
  struct Summary summary = summarize(samples, count);
  printf("%u samples, median %.3f, rms %.3f, crc %08" PRIx32 "\n", (unsigned)count, summary.median,
         summary.rootMeanSquare, summary.checksum);
  printf("heap %s\n", (uintptr_t)samples >> 17 == 0x20000000 >> 17 ? "in RAM" : "astray");
  free(samples);
}
