// The required size tells the compiler that a wave holds consecutive ids.
__attribute__((reqd_work_group_size(128, 1, 1))) kernel void
lookUp(global const uint *restrict masks, global uint *restrict results) {
  uint id = get_local_id(0);
  results[id] = masks[id & masks[id] << 6];
}
