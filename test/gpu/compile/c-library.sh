#!/usr/bin/env bash
# C: all that the headers declare exists, and math never falls to the bare instructions.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

cat >everything.c <<'END'
#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
END
# The syntax tree lists the functions, and a table of their addresses needs each of them.
gpu -mcpu=gfx942 -fsyntax-only -Xclang -ast-dump everything.c |
  sed -En "s/^.-FunctionDecl.* (\w+) '.*/\1,/p" | sort -u >names
(($(wc -l <names) > 190)) || fail "only $(wc -l <names) functions were found"
echo "void *everything[] = {$(cat names)};" >>everything.c
gpu -mcpu=gfx942 -O0 -c everything.c
expect_equal "$(llvm-nm-22 --undefined-only everything.o)" ""

# kernel_of BODY: a kernel with pointers to each kind of number.
kernel_of() {
  cat <<END
#include <gpuintrin.h>
typedef float Pair __attribute__((ext_vector_type(2)));
__gpu_kernel void k(float *f, double *d, long double *l, _Float16 *h, long *n, Pair *v,
                    _Complex double *c) { $1; }
END
}

for name in sin cos tan asin acos atan sinh cosh tanh; do
  kernel_of "*f = __builtin_${name}f(*f); *d = __builtin_$name(*d); *l = __builtin_${name}l(*l);
    *v = __builtin_elementwise_$name(*v); *h = __builtin_elementwise_$name(*h)" >k.c
  gpu -mcpu=gfx942 -O0 -S -emit-llvm k.c -o - | sed -n '/^define.*@k(/,/^}/p' >body
  expect_equal "$(grep -c "@__ocml_${name}_f32" body) $(grep -c "@__ocml_${name}_f64" body)" "4 2"
done

kernel_of '*d = __builtin_pow(d[1], d[2]) + __builtin_powi(d[3], *n) + __builtin_atan2(d[4], d[5]) +
    __builtin_exp(d[6]) + __builtin_exp2(d[7]) + __builtin_exp10(d[8]) + __builtin_log(d[9]) +
    __builtin_log2(d[10]) + __builtin_log10(d[11]) + __builtin_modf(d[12], d + 13) +
    __builtin_fmod(d[14], d[15]) + __builtin_erf(d[16]);
  __builtin_sincosf(*f, f + 1, f + 2);
  *n = __builtin_lround(*l) + __builtin_llrintf(f[3]) + __builtin_strlen((char *)h);
  *c = c[1] * c[2] / c[3]' >k.c
for flags in -O0 "-O2 -g" "-O2 -ffast-math" "-O2 -fmath-errno -lm"; do
  # shellcheck disable=SC2086 # Several flags.
  expect_silent gpu -mcpu=gfx1100 $flags k.c -o k.hsaco
  expect_complete k.hsaco k
done

# A function of the user's takes the place of the library's.
kernel_of '*f = erff(*f)' | sed '1a float erff(float x) { return 42; }' >k.c
gpu -mcpu=gfx942 -O2 -fno-builtin -S k.c -o - | expect_match 0x42280000

# The optimizer works these out through our own wrappers, and leaves a call wherever one is wrong.
cat >edges.c <<'END'
#include <math.h>
void wrong(int line);
#define CHECK(condition) if (!(condition)) wrong(__LINE__)
void edges(void) {
  double whole, x = -2.25, infinite = -INFINITY;
  int exponent;
  CHECK(modf(x, &whole) == -0.25 && whole == -2);
  CHECK(__builtin_modf(x, &whole) == -0.25 && whole == -2);
  CHECK(__builtin_modf(infinite, &whole) == 0 && whole == infinite);
  CHECK(signbit(__builtin_modf(x * 4, &whole)));
  CHECK(frexp(x, &exponent) == -0.5625 && exponent == 2);
  CHECK(lround(-2.5) == -3 && llrintf(2.5F) == 2);
  CHECK(scalbln(x, 2) == -9 && scalbln(x, -(1L << 40)) == 0);
  CHECK(nexttowardf(1, 1 + 1e-12L) == 1 + 0x1p-23F && nexttowardf(1, 1) == 1);
  CHECK(ilogb(0) == FP_ILOGB0 && ilogbf(NAN) == FP_ILOGBNAN);
}
END
gpu -mcpu=gfx942 -O2 -fno-builtin -S -emit-llvm edges.c -o edges.ll
expect_match '^define.*@edges' edges.ll
expect_no_match 'call.*@wrong' edges.ll
