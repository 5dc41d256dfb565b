#include "dialect.h"

KERNEL crossLane(const unsigned *values, unsigned long *results) {
  unsigned value = values[GLOBAL_ID(x)], sum = value, scan = value;
  for (int distance = 1; distance < warpSize; distance *= 2) {
    sum += __shfl_xor(sum, distance);
    unsigned earlier = __shfl_up(scan, distance);
    if (__lane_id() >= distance)
      scan += earlier;
  }
  unsigned long *out = results + 5 * GLOBAL_ID(x);
  *out++ = __shfl(value, 0);
  *out++ = sum;
  *out++ = scan;
  *out++ = __shfl(value, value % warpSize);
  *out++ = __ballot(value & 1);
}
