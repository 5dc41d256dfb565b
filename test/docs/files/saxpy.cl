kernel void saxpy(uint count, float a, global const float *x, global float *y) {
  size_t i = get_global_id(0);
  if (i < count)
    y[i] += a * x[i];
}
