#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void arithmetic(global const half *a, global const half *b, global half *results) {
  size_t i = get_global_id(0);
  global half *out = results + 5 * i;
  *out++ = a[i] + b[i];
  *out++ = a[i] * b[i];
  *out++ = fma(a[i], b[i], a[i]);
  *out++ = a[i] < b[i] ? a[i] : -b[i];
  *out++ = floor(a[i]);
}

kernel void roundTrip(global const float *values, global half *narrow, global float *wide) {
  size_t i = get_global_id(0);
  vstore_half(values[i], i, narrow);
  wide[i] = vload_half(i, narrow);
}
