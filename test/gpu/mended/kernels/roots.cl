kernel void edges(global float *values) {
  values[0] = rootn(values[0], 2);
  values[1] = rootn(values[1], -2);
  values[2] = powr(values[2], 2.0F);
}
