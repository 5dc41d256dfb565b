kernel __attribute__((reqd_work_group_size(16, 4, 1))) void
blend(uint count, global const float4 *in, local float *extra, global float *out) {
  local float tile[256];
  volatile float own[50];
  tile[get_local_id(0)] = own[count] + in[get_global_id(0)].x + extra[1];
  barrier(CLK_LOCAL_MEM_FENCE);
  *out = tile[count];
}
