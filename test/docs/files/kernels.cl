float square(float x);

kernel void squares(global float *x) {
  x[get_global_id(0)] = square(x[get_global_id(0)]);
}
