kernel void powers(global float *values) {
  values[0] = pow(values[0], 0.5F);
  values[1] = pow(values[1], -0.5F);
  values[2] = pow(fabs(values[2]), values[3]);
  values[3] = pow(values[4], (float)as_uint(values[5]));
}

// pow is only turned into a function that the program has.
kernel void others(global float *values) {
  values[0] = sqrt(values[0]) + rsqrt(values[1]) + powr(values[2], values[3]) +
              pown(values[4], as_int(values[5]));
}
