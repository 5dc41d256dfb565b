#include "dialect.h"

KERNEL arithmetic(const _Float16 *a, const _Float16 *b, _Float16 *results) {
  unsigned i = GLOBAL_ID(x);
  _Float16 *out = results + 5 * i;
  *out++ = a[i] + b[i];
  *out++ = a[i] * b[i];
  *out++ = __builtin_fmaf16(a[i], b[i], a[i]);
  *out++ = a[i] < b[i] ? a[i] : -b[i];
  *out++ = __builtin_floorf16(a[i]);
}

KERNEL roundTrip(const float *values, _Float16 *narrow, float *wide) {
  unsigned i = GLOBAL_ID(x);
  narrow[i] = values[i];
  wide[i] = narrow[i];
}
