#include "samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static long setting(const char *settings, const char *name) {
  const char *found = strstr(settings, name);
  return found ? strtol(found + strlen(name) + 1, NULL, 10) : 1;
}

__attribute__((section(".RamFunc"), noinline)) static float smooth(float previous, float next) {
  return (3 * previous + next) / 4;
}

float *acquire(const char *settings, size_t *count) {
  *count = setting(settings, "count");
  float gain = setting(settings, "gain");
  float *samples = malloc(*count * sizeof *samples);
  float level = 0;
  for (size_t i = 0; samples && i < *count; ++i)
    samples[i] = level = smooth(level, gain * sinf(i / 8.0f));
  return samples;
}

static int compare(const void *left, const void *right) {
  float a = *(const float *)left, b = *(const float *)right;
  return (a > b) - (a < b);
}

static uint32_t addToCrc(uint32_t crc, uint8_t byte) {
  crc ^= byte;
  for (int bit = 0; bit < 8; ++bit)
    crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
}

struct Summary summarize(float *samples, size_t count) {
  float squares = 0;
  uint32_t crc = UINT32_MAX;
  for (size_t i = 0; i < count; ++i) {
    squares += samples[i] * samples[i];
    crc = addToCrc(crc, (int8_t)(samples[i] * 10));
  }
  qsort(samples, count, sizeof *samples, compare);
  return (struct Summary){samples[count / 2], sqrtf(squares / count), ~crc};
}
