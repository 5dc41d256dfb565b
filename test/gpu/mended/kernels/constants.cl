#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void constants(global float *values) {
  values[0] = atanh(0.5F);
  values[1] = asinh(-1e9F);
  values[2] = rootn(-32.0F, 5);
  vstore2(convert_float2(exp2((half2)(0, 1))), 0, values + 3);
}
