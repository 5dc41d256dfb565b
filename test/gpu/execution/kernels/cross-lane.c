#include "dialect.h"

KERNEL crossLane(const unsigned *values, unsigned long *results) {
  unsigned value = values[GLOBAL_ID(x)];
  unsigned long *out = results + 5 * GLOBAL_ID(x);
  unsigned long lanes = __gpu_lane_mask();
  *out++ = __gpu_read_first_lane_u32(lanes, value);
  *out++ = __gpu_lane_sum_u32(lanes, value);
  *out++ = __gpu_lane_scan_u32(lanes, value);
  *out++ = __gpu_shuffle_idx_u32(lanes, value % __gpu_num_lanes(), value, __gpu_num_lanes());
  *out++ = __gpu_ballot(lanes, value & 1);
}
