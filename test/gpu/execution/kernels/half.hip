#include "dialect.h"

#include <hip/hip_fp16.h>

KERNEL arithmetic(const __half *a, const __half *b, __half *results) {
  unsigned i = GLOBAL_ID(x);
  __half *out = results + 5 * i;
  *out++ = __hadd(a[i], b[i]);
  *out++ = __hmul(a[i], b[i]);
  *out++ = __hfma(a[i], b[i], a[i]);
  *out++ = __hlt(a[i], b[i]) ? a[i] : __hneg(b[i]);
  *out++ = hfloor(a[i]);
}

KERNEL roundTrip(const float *values, __half *narrow, float *wide) {
  unsigned i = GLOBAL_ID(x);
  narrow[i] = __float2half(values[i]);
  wide[i] = __half2float(narrow[i]);
}
