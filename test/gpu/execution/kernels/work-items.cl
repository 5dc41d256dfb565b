// Each work-item takes the next free record, so that no id under test decides where the answers go.
kernel void describe(global uint *next, uint recordSize, global ulong *records, uint axes) {
  global ulong *out = records + atomic_inc(next) * recordSize;
  *out++ = get_work_dim();
  for (uint axis = 0; axis < axes; ++axis) {
    *out++ = get_global_id(axis);
    *out++ = get_local_id(axis);
    *out++ = get_group_id(axis);
    *out++ = get_global_size(axis);
    *out++ = get_local_size(axis);
    *out++ = get_num_groups(axis);
    *out++ = get_global_offset(axis);
  }
#if __OPENCL_C_VERSION__ >= 200
  *out++ = get_global_linear_id();
  *out++ = get_local_linear_id();
  for (uint axis = 0; axis < axes; ++axis)
    *out++ = get_enqueued_local_size(axis);
#endif
}
