// Functions of AMD's math library that miss OpenCL's and C's requirements. The recipe gives the
// library's own versions the ending _original.

float __ocml_expm1_f32_original(float);
double __ocml_expm1_f64_original(double);
double __ocml_log1p_f64_original(double);
float __ocml_tgamma_f32_original(float);
double __ocml_tgamma_f64(double);

// The library drops the sign of zero.
float __ocml_expm1_f32(float x) {
  return x == 0 ? x : __ocml_expm1_f32_original(x);
}
double __ocml_expm1_f64(double x) {
  return x == 0 ? x : __ocml_expm1_f64_original(x);
}
double __ocml_log1p_f64(double x) {
  return x == 0 ? x : __ocml_log1p_f64_original(x);
}

// For negative x the library exceeds 16 ULP, and below about -31 it gives zero for results that a
// float can hold.
float __ocml_tgamma_f32(float x) {
  return x < 0 ? (float)__ocml_tgamma_f64(x) : __ocml_tgamma_f32_original(x);
}
