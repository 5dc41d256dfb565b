#include "dialect.h"

enum { GroupSize = 128, Tile = 16, Bins = 64 };

KERNEL saxpy(unsigned count, float a, GLOBAL const float *x, GLOBAL float *y) {
  unsigned i = GLOBAL_ID(x);
  if (i < count)
    y[i] = a * x[i] + y[i];
}

KERNEL reduce(unsigned count, GLOBAL const int *values, GLOBAL int *total) {
  SHARED int sums[GroupSize];
  unsigned me = LOCAL_ID(x);
  sums[me] = GLOBAL_ID(x) < count ? values[GLOBAL_ID(x)] : 0;
  for (unsigned stride = GROUP_SIZE(x) / 2; stride > 0; stride /= 2) {
    BARRIER();
    if (me < stride)
      sums[me] += sums[me + stride];
  }
  if (me == 0)
    ATOMIC_ADD(total, sums[0]);
}

KERNEL multiplyMatrices(unsigned inner, unsigned columns, GLOBAL const float *a,
                        GLOBAL const float *b, GLOBAL float *product) {
  SHARED float tileOfA[Tile][Tile];
  SHARED float tileOfB[Tile][Tile];
  unsigned row = GLOBAL_ID(y), column = GLOBAL_ID(x);
  float sum = 0;
  for (unsigned start = 0; start < inner; start += Tile) {
    tileOfA[LOCAL_ID(y)][LOCAL_ID(x)] = a[row * inner + start + LOCAL_ID(x)];
    tileOfB[LOCAL_ID(y)][LOCAL_ID(x)] = b[(start + LOCAL_ID(y)) * columns + column];
    BARRIER();
    for (unsigned k = 0; k < Tile; ++k)
      sum += tileOfA[LOCAL_ID(y)][k] * tileOfB[k][LOCAL_ID(x)];
    BARRIER();
  }
  product[row * columns + column] = sum;
}

KERNEL histogram(unsigned count, unsigned stride, GLOBAL const unsigned char *bytes,
                 GLOBAL unsigned *bins) {
  SHARED unsigned groupBins[Bins];
  unsigned me = LOCAL_ID(x);
  if (me < Bins)
    groupBins[me] = 0;
  BARRIER();
  for (unsigned i = GLOBAL_ID(x); i < count; i += stride)
    ATOMIC_ADD(&groupBins[bytes[i] % Bins], 1U);
  BARRIER();
  if (me < Bins)
    ATOMIC_ADD(&bins[me], groupBins[me]);
}

KERNEL scanEachGroup(GLOBAL const unsigned *values, GLOBAL unsigned *sums) {
  SHARED unsigned partial[GroupSize];
  unsigned me = LOCAL_ID(x);
  partial[me] = values[GLOBAL_ID(x)];
  for (unsigned distance = 1; distance < GROUP_SIZE(x); distance *= 2) {
    BARRIER();
    unsigned earlier = me >= distance ? partial[me - distance] : 0;
    BARRIER();
    partial[me] += earlier;
  }
  sums[GLOBAL_ID(x)] = partial[me];
}

// The GPU has no divide instruction, so each of these is a long expansion.
KERNEL divide(GLOBAL const long *a, GLOBAL const long *b, GLOBAL long *results) {
  unsigned i = GLOBAL_ID(x);
  results[4 * i] = a[i] / b[i];
  results[4 * i + 1] = (unsigned long)a[i] % (unsigned long)b[i];
  results[4 * i + 2] = (int)a[i] % (int)b[i];
  results[4 * i + 3] = (unsigned)a[i] / (unsigned)b[i];
}
