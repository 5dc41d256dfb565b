kernel void wave(global float *values) {
  size_t index = get_global_id(0);
  values[index] = sin(values[index]);
}
