#define COLLECTIVES(scope)                                                                         \
  kernel void scope(global const uint *values, global uint *results) {                             \
    uint value = values[get_global_id(0)];                                                         \
    global uint *out = results + 6 * get_global_id(0);                                             \
    *out++ = scope##_broadcast(value, 5);                                                          \
    *out++ = scope##_reduce_add(value);                                                            \
    *out++ = scope##_reduce_max(value);                                                            \
    *out++ = scope##_scan_inclusive_add(value);                                                    \
    *out++ = scope##_scan_exclusive_add(value);                                                    \
    *out++ = scope##_any(value % 64 == 0) != 0;                                                    \
  }

COLLECTIVES(sub_group)
COLLECTIVES(work_group)
