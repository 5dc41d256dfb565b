#!/usr/bin/env bash
# A call reaches the function that the user meant, with registers enough for it, or is an error.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

link() { gpu -mcpu=gfx942 -O2 -fno-builtin "$@"; }
kernel='__attribute__((amdgpu_kernel)) void'

# Machine code that is generated apart may share data, but no function.
echo 'void f(double *x) { x[0] = x[1] / x[2]; }' >callee.c
echo "void f(double *); $kernel k(double *x) { f(x); }" >caller.c
echo "__attribute__((weak)) void f(double *x) {} $kernel k(double *x) { f(x); }" >weak.c
link -S callee.c caller.c weak.c
link -c callee.s
ferry ar rc libcallee.a callee.o
for inputs in "caller.c callee.s" "caller.s callee.c" "caller.s callee.s" "caller.c callee.o" \
  "caller.c libcallee.a" "caller.c -L. -lcallee" "weak.s callee.c"; do
  # shellcheck disable=SC2086 # Several arguments.
  expect_error "cannot call 'f' in .*callee.*generated separately" link $inputs
done
expect_absent a.out
expect_silent link caller.c callee.c -L. -lcallee -o unused-member
echo 'int table[2] = {1, 2};' >table.c
echo "extern int table[]; $kernel reader(int *x) { *x = table[*x]; }" >reader.c
link -S table.c
expect_silent link reader.c table.s weak.s -o data
expect_complete data k reader

# A file holds its copy of the library's function before the link shows that the user has one too.
echo 'float erff(float x) { return 42; }' >mine.c
echo "float erff(float); $kernel k(float *x) { *x = erff(*x); }" >user.c
link -c mine.c user.c
link -S user.c
ferry ar rc libmine.a mine.o
for inputs in "mine.c user.c" "user.o mine.o" "user.s mine.c" "user.c -L. -lmine"; do
  # shellcheck disable=SC2086 # Several arguments.
  expect_error "mine.* defines 'erff', but .*user.* device library" link $inputs
done
expect_absent a.out

# Of the library's names, C sees only the C library's, which alone are not weak, and reserved ones.
llvm-nm-22 --defined-only "$TREE/amdgcn-amd-amdhsa/lib/device-library.a" |
  awk '$2 == "W" && $3 !~ /^_/ { print $3 }' | sort -u >helpers
expect_match '^sh_2int2$' helpers
{
  sed 's/.*/void &(void);/' helpers
  echo "void *all[] = {$(paste -sd, helpers)};"
} >helpers.c
link -c helpers.c
expect_equal "$(llvm-nm-22 --undefined-only --just-symbol-name helpers.o | sort)" "$(cat helpers)"

# answers INPUT...: the linked code holds 42.0, which only the user's function gives.
answers() {
  expect_silent link "$@" -o answer
  llvm-objdump-22 -d answer | expect_match 0x42280000
}
echo 'float sh_2int2(float x) { return 42; }' >helper.c
sed s/erff/sh_2int2/g user.c >helped.c
answers helper.c helped.c
echo '__device__ float step(float, float) { return 42; }' >step.hip
echo '__device__ float step(float, float); __global__ void k(float *x) { *x = step(*x, x[1]); }' >k.hip
answers step.hip k.hip

# Nor does the library call the user's functions: its erfl calls its own erf.
echo "double erf(double x) { return 42; } long double erfl(long double);
$kernel k(long double *x) { *x = erfl(*x); }" >inner.c
link inner.c -o inner
llvm-objdump-22 -d inner | expect_no_match 0x40450000

# HIP's static kernels get the same names in any folder, and different ones in different files.
mkdir one two other
echo '#include <hip/hip_runtime.h>
static __global__ void k(int *x) { *x = 1; } void host(int *x) { k<<<1, 1>>>(x); }' >one/s.hip
cp one/s.hip two
sed s/'= 1'/'= 2'/ one/s.hip >other/s.hip
for folder in one two other; do
  link -c "$PWD/$folder/s.hip" -o $folder.o
done
link one.o -o one.hsaco
link two.o -o two.hsaco
cmp one.hsaco two.hsaco
link one.o other.o -o objects.hsaco
link one/s.hip two/s.hip -o twins.hsaco
for result in objects twins; do
  expect_equal "$(field $result.hsaco '[.gpus[].kernels[].name] | unique | length')" 2
done
expect_no_temporaries
