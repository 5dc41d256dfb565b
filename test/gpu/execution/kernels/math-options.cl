kernel void divideAndRoot(global const float *x, global const float *y, global float *quotients,
                          global float *roots) {
  size_t i = get_global_id(0);
  quotients[i] = x[i] / y[i];
  roots[i] = sqrt(x[i]);
}

kernel void powerOfTwo(global float *x) {
  x[get_global_id(0)] = exp2(x[get_global_id(0)]);
}
