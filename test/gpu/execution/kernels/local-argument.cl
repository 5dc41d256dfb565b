kernel void reverse(global int *values, local int *sizedByHost) {
  local int sizedHere[96];
  size_t me = get_local_id(0), mirror = get_local_size(0) - 1 - me;
  sizedByHost[me] = values[me];
  sizedHere[me] = 1000 * values[me];
  barrier(CLK_LOCAL_MEM_FENCE);
  values[me] = sizedByHost[mirror] + sizedHere[mirror];
}
