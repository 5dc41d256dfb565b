#pragma once

#include <stddef.h>
#include <stdint.h>

struct Summary {
  float median;
  float rootMeanSquare;
  uint32_t checksum;
};

// Reads settings such as "count=64 gain=3", and returns that many filtered samples from the heap.
float *acquire(const char *settings, size_t *count);
struct Summary summarize(float *samples, size_t count);
